use insta::assert_snapshot;

use crate::support::{check_refused, run, transcript};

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
}
