use insta::assert_snapshot;

use crate::desk::Desk;
use crate::support::{check_refused, finish, labs, run, transcript};

#[test]
fn the_handout() {
    let screen =
        transcript("typing --word Fred --times 3 --echo", "\nFred\nfred\nFred\nderf\nFred\n");
    // How long piped answers take depends on the machine.
    let timings = vec![(r"\d+\.\d seconds", "[..] seconds"), ("Speed: .*¶", "Speed: [..]¶")];
    insta::with_settings!({ filters => timings }, { assert_snapshot!(screen) });
}

#[test]
fn the_default_is_rhythm_ten_times() {
    let run = run("typing", format!("\n{}", "rhythm\n".repeat(10)));
    assert!(run.stdout.contains("You typed 'rhythm' correctly 10 times in 10 attempts"));
}

#[test]
fn bad_options_are_refused() {
    check_refused("typing --word=", "empty");
    check_refused("typing --word a\x1b[2J", r"a\u{1b}[2J");
    check_refused("typing --times 0", "from 1 to");
    check_refused("typing --words list.txt --times 2", "cannot be used with");
    check_refused("typing --words list.txt --list code", "cannot be used with");
    check_refused("typing --words list.txt --seed 7", "without --shuffle");
    check_refused("typing --live --word a", "cannot be used with");
    check_refused("typing --live --echo", "cannot be used with");
    check_refused("typing --shuffle", "--words");
    check_refused("typing --word a --count 2", "cannot be used with");
    check_refused("typing --list code --count 0", "from 1 to");
    check_refused("typing --live", "--live needs a terminal");
    check_refused("typing --seconds 60", "--seconds needs a terminal");
    check_refused("typing --seconds 0", "from 1 to 3600");
    check_refused("typing --save-missed missed.txt", "--words");
    check_refused("typing --list code --force", "--save-missed");
}

/// Lists what the first round asks for, by missing every line.
fn first_round(options: &str) -> Vec<String> {
    let stdout = run(&format!("typing --echo {options}"), "\n".repeat(100)).stdout;
    let lines = stdout.lines().take_while(|line| !line.starts_with("Once more"));
    lines
        .filter_map(|line| line.strip_prefix("Type '")?.strip_suffix("': "))
        .map(String::from)
        .collect()
}

#[test]
fn a_file_is_asked_in_order_unless_it_is_shuffled() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "a\nb\nc\nd\ne\n").unwrap();
    let order =
        |options| first_round(&format!("--words {} {options}", file.path().display())).concat();
    assert_eq!(order(""), "abcde");
    assert_eq!(order("--count 2"), "ab");
    assert_eq!(order("--count 9"), "abcde");
    // From a separate implementation of the generator and the shuffle, in Python.
    assert_eq!(order("--shuffle --seed 7"), "cedab");
    assert_eq!(order("--shuffle --seed 7 --count 2"), "ce");
}

#[test]
fn a_built_in_list_gives_25_new_words_each_time() {
    let words = first_round("--list english");
    assert_eq!(words.len(), 25);
    assert_ne!(words, first_round("--list english"));
}

#[test]
fn a_bad_word_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("escape.txt"), "one\n\x1b[2J\n").unwrap();
    std::fs::File::create(folder.path().join("huge.txt")).unwrap().set_len(9 << 20).unwrap();
    for (name, cause) in [
        ("absent.txt", "could not read"),
        ("escape.txt", "line 2 holds U+001B"),
        ("huge.txt", "larger than 8 MiB"),
    ] {
        let run = finish(labs("typing --words").arg(name).current_dir(&folder));
        assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""));
        assert!(run.stderr.contains(name) && run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn missed_lines_are_saved_as_a_list_and_replace_a_file_only_if_forced() {
    let desk = Desk::new();
    desk.write("words.txt", "one\ndon’t go\ncafé\n");
    let practise = |options: &str, answers: &str| {
        desk.write("answers.txt", format!("\n{answers}"));
        let answers = std::fs::File::open(desk.path("answers.txt")).unwrap();
        desk.finish(desk.command(&format!("typing {options}")).stdin(answers))
    };

    // The input ends early, and what was missed until then is still saved.
    let first = practise("--words words.txt --save-missed missed.txt", "one\ndont\ncafe\n");
    assert!(first.stdout.ends_with("Saved 2 lines in \"missed.txt\", to practise with --words.\n"));
    assert_eq!(desk.read("missed.txt"), "don't go\ncafé\n");

    let again = "--words missed.txt --save-missed missed.txt";
    practise(again, "x\nx\n").expect_error(2, "add --force to replace it");
    let clean = practise(&format!("{again} --force"), "don't go\ncafé\n");
    assert!(clean.stdout.contains("You missed nothing"));
    assert_eq!(desk.read("missed.txt"), "don't go\ncafé\n");
    assert_eq!(practise(&format!("{again} --force"), "don't go\nx\ncafé\n").status, Some(0));
    assert_eq!(desk.read("missed.txt"), "café\n");

    let nowhere = practise("--words words.txt --save-missed absent/missed.txt", "x\n");
    assert_eq!((nowhere.status, nowhere.stdout.as_str()), (Some(1), ""));
    assert!(nowhere.stderr.contains("could not save the missed words in \"absent/missed.txt\""));
}
