use insta::assert_snapshot;

use crate::desk::Desk;
use crate::support::{check_refused, run, transcript};

const METHODS: [&str; 2] = ["tally", "sliced"];

#[test]
fn five_of_a_kind_can_be_a_full_house() {
    // 38,666 full houses and 769 fives of a kind.
    let tally = run("yahtzee --seed 7 --rolls 1e6 --threads 3 --five-is-full-house", "");
    assert!(tally.stdout.contains("Full house: 3.9435%\n"));
    // 38,375 full houses and 787 fives of a kind.
    let sliced = run("yahtzee --seed 7 --method sliced --five-is-full-house", "");
    assert!(sliced.stdout.contains("Full house: 3.9162%\n"));
}

#[test]
fn the_results_name_the_method() {
    for method in METHODS {
        let output = |options| run(&format!("yahtzee --method {method} {options}"), "").stdout;
        assert!(output("--compare").ends_with(&format!(" --method {method}\n")));
        assert!(output("--format json").contains(&format!("\"method\": \"{method}\"")));
        assert_eq!(output("--format csv").matches(&format!(",{method}\n")).count(), 6);
    }
}

#[test]
fn runs_without_a_seed_differ() {
    assert_ne!(run("yahtzee", ""), run("yahtzee", ""));
}

#[test]
fn compare() {
    assert_snapshot!(transcript("yahtzee --seed 7 --compare", ""));
}

#[test]
fn json() {
    assert_snapshot!(run("yahtzee --seed 7 --rolls 1000 --format json", "").stdout);
}

#[test]
fn csv() {
    assert_snapshot!(run("yahtzee --seed 7 --rolls 1000 --format csv", "").stdout);
}

#[test]
fn the_seed_that_was_chosen_is_short_and_repeats_the_run() {
    for method in ["", "--method sliced"] {
        let first = run(&format!("yahtzee --compare --five-is-full-house {method}"), "");
        let options = first.stdout.split("Repeat this run with ").nth(1).unwrap().trim();
        assert!(options.split(' ').nth(1).unwrap().parse::<u32>().is_ok(), "{options}");
        assert_eq!(run(&format!("yahtzee --compare {options}"), ""), first);
    }
}

#[test]
fn plotting_changes_no_count() {
    let desk = Desk::new();
    for method in METHODS {
        for rolls in [101, 262_144, 3_000_001] {
            let arguments =
                format!("yahtzee --seed 7 --format csv --rolls {rolls} --method {method}");
            assert_eq!(desk.run(&format!("{arguments} --plot plot.svg")), run(&arguments, ""));
            let svg = desk.read("plot.svg");
            assert_eq!(svg.matches("<polyline").count(), 6);
            assert!(!svg.contains("NaN") && !svg.contains("inf"));
            assert!(svg.contains(&format!("Seed 7, {method} method")));
        }
    }
}

#[test]
fn an_unwritable_plot_fails_before_the_rolling() {
    let run = run("yahtzee --rolls 1e15 --plot no/such/folder.svg", "");
    assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""));
    assert!(run.stderr.contains("no/such/folder.svg"));
}

#[cfg(unix)]
#[test]
fn a_plot_that_cannot_be_finished_leaves_its_folder_as_it_was() {
    let desk = Desk::new();
    desk.write("old.svg", "old");
    for name in ["old.svg", "new.svg"] {
        // No file may grow past one block, as if the disk were full.
        let arguments = format!("yahtzee --rolls 1000 --plot {name}");
        let run = desk.finish(&mut desk.command_after("trap '' XFSZ; ulimit -f 1", &arguments));
        run.expect_error(1, "could not write the plot");
    }
    assert_eq!(desk.read("old.svg"), "old");
    assert_eq!(desk.list("."), ["old.svg"]);
}

#[cfg(unix)]
#[test]
fn a_plot_follows_a_link_and_has_the_permissions_of_any_other_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let desk = Desk::new();
    let mode = |name| desk.path(name).metadata().unwrap().permissions().mode() & 0o777;
    desk.write("usual", "");
    desk.write("old", "old");
    std::fs::set_permissions(desk.path("old"), PermissionsExt::from_mode(0o604)).unwrap();

    for (target, expected_mode) in [("old", 0o604), ("new", mode("usual"))] {
        let link = desk.path(&format!("{target}.svg"));
        symlink(target, &link).unwrap();
        desk.run(&format!("yahtzee --rolls 1000 --plot {target}.svg")).expect(0, &[]);
        assert!(link.is_symlink());
        assert!(desk.read(target).ends_with("</svg>\n"));
        assert_eq!(mode(target), expected_mode);
    }
    assert_eq!(desk.list(".").len(), 5);
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_a_result_that_can_be_repeated() {
    for method in METHODS {
        // The plot's path is tried once Ctrl-C is being caught, which changes its folder's date.
        let desk = Desk::new();
        let folder = desk.folder.path();
        let long_ago = std::time::UNIX_EPOCH;
        std::fs::File::open(folder).unwrap().set_modified(long_ago).unwrap();
        let was_tried = || folder.metadata().unwrap().modified().unwrap() != long_ago;
        let arguments = format!("yahtzee --rolls 1e15 --format csv --method {method} --plot a.svg");
        let stopped = crate::support::stop_with("INT", &mut desk.command(&arguments), was_tried);

        assert_eq!(stopped.status, Some(130));
        let options = stopped.stderr.split("Repeat them with ").nth(1).unwrap().trim();
        assert_eq!(run(&format!("yahtzee --format csv {options}"), "").stdout, stopped.stdout);
        assert!(desk.read("a.svg").ends_with("</svg>\n"));
    }
}

#[test]
fn odds() {
    let runs = ["", "--throws 3", "--from 1-2-3-4-6", "--from 55123 --rerolls 1 --format csv"]
        .map(|options| transcript(&format!("yahtzee odds {options}"), ""));
    assert_snapshot!(runs.join("\n\n"));
}

#[test]
fn odds_as_json() {
    assert_snapshot!(run("yahtzee odds --from 66661 --rerolls 1 --format json", "").stdout);
    assert!(run("yahtzee odds --format json", "").stdout.contains("\"keep\": null"));
}

#[test]
fn classify() {
    let runs = ["5-5-5-1-5", "1 2 3 5 6", "44444", "4,4,4,4,4 --five-is-full-house"]
        .map(|roll| transcript(&format!("yahtzee classify {roll}"), ""));
    assert_snapshot!(runs.join("\n\n"));
}

#[test]
fn bad_options_are_refused() {
    check_refused("yahtzee --rolls 0", "from 1 to 1e15");
    check_refused("yahtzee --threads 1025", "from 1 to 1024");
    check_refused("yahtzee --method quick", "tally, sliced");
    check_refused("yahtzee --rolls 5 classify 12345", "classify");
    check_refused("yahtzee --compare --format json", "--format text");
    check_refused("yahtzee --plot plot.png", "must end in .svg");
    check_refused("yahtzee --plot plot.svg --rolls 100", "more than 100");
    check_refused("yahtzee odds --throws 4", "from 1 to 3");
    check_refused("yahtzee odds --throws 2 --from 12345", "cannot be used with");
    check_refused("yahtzee odds --throws 2 --rerolls 1", "cannot be used with");
    check_refused("yahtzee odds --rerolls 1", "--from");
    check_refused("yahtzee classify 1234", "this has 4");
    check_refused("yahtzee classify 1 2 3 4 7", "\"7\" is not a face");
}
