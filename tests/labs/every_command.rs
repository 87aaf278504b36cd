//! The rules that all commands share.

use crate::support::{check_refused, finish, labs, run};

/// One command for each way that output is written.
const WRITERS: &[&str] = &[
    "",
    "--help",
    "completions zsh",
    "list",
    "guess",
    "typing",
    "yahtzee --rolls 10",
    "yahtzee classify 12345",
    "yahtzee odds",
    #[cfg(feature = "trace")]
    "trace --sample 1",
    "patterns squares --size 3",
    "handout show twisty",
];

/// Follows the `Commands:` lists down from the page of `words`.
fn check_help(words: &str) {
    let help = run(&format!("{words} --help"), "").stdout;
    let (above, examples) = help.split_once("\nExamples:\n").expect(words);
    let start = format!("  labs{words} ");
    assert!(examples.lines().all(|line| format!("{line} ").starts_with(&start)), "{examples}");

    for name in commands_in(above) {
        check_help(&format!("{words} {name}"));
    }
}

/// Lists the subcommands that a page of `help` names, apart from `help` itself.
fn commands_in(help: &str) -> Vec<&str> {
    let list = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let lines = list.take_while(|line| !line.is_empty());
    let names = lines.map(|line| line[2..].split(' ').next().unwrap());
    names.filter(|name| !["help", ""].contains(name)).collect()
}

#[test]
fn every_help_ends_with_examples() {
    check_help("");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for arguments in WRITERS {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = finish(labs(arguments).stdout(writer));
        assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for arguments in WRITERS {
        let run = finish(labs(arguments).stdout(std::fs::File::create("/dev/full").unwrap()));
        assert_eq!(run.status, Some(1), "{arguments}");
        assert!(run.stderr.starts_with("error: could not write the output: "), "{}", run.stderr);
    }
}

#[test]
fn unreadable_input_is_one_error() {
    let too_long = vec![b'1'; 70_000];
    for arguments in
        ["guess", "guess --style simple", "typing", "patterns twisty", "patterns squares"]
    {
        for (input, cause) in
            [(&b""[..], "ended"), (b"\xff\xfe5\0", "UTF-16"), (&too_long, "64 KiB")]
        {
            let run = run(arguments, input);
            assert_eq!((run.status, run.stderr.lines().count()), (Some(1), 1));
            assert!(run.stderr.contains(cause) && run.stdout.ends_with(" \n"), "{run:?}");
        }
    }
}

#[test]
fn a_bad_value_is_quoted_as_text() {
    check_refused("guess --seed \x1b[2J", r"'\u{1b}[2J'");
    check_refused("guess --\x07", r"'--\u{7}'");
}

#[test]
fn bare_labs_lists_the_labs_and_shows_how_to_start() {
    let run = run("", "");
    assert_eq!(run.status, Some(0));
    assert!(run.stdout.contains("\n  yahtzee ") && run.stdout.contains("\n  labs guess\n"));
}

#[test]
fn bare_labs_says_whom_each_command_is_for() {
    let help = run("", "").stdout;
    let audiences: String = help.lines().filter(|line| line.starts_with("For ")).collect();
    for name in commands_in(&help) {
        assert!(audiences.contains(name) || name == "completions", "{name}");
    }
    assert!(help.ends_with('\n'));
}

#[test]
fn a_command_one_level_down_is_suggested() {
    check_refused("twisty --length 5", "did you mean 'labs patterns twisty'?");
    check_refused("record a.py", "did you mean 'labs handout record'?");
    check_refused("patterns twist", "a similar subcommand exists: 'twisty'");
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(run(&format!("completions {shell}"), "").stdout.contains("five-is-full-house"));
    }
}
