use insta::assert_snapshot;

use crate::support::{check_refused, run, transcript};

#[test]
fn the_classic_handout() {
    let answers = "something\n50\n25\n33\nNot sure\ny\n50\n25\n12\n6\n3\n4\nn\n";
    assert_snapshot!(transcript("guess --secret 33 --secret 4 --echo", answers));
}

#[test]
fn the_simple_handout() {
    let answers = "5\n-2\n-10\n-25\n-15\n-19\n-17\n-16\n";
    assert_snapshot!(transcript("guess --style simple --secret -16 --echo", answers));
}

#[test]
fn one_try_without_echo() {
    assert_snapshot!(transcript("guess --secret 100", "100\n"));
}

#[test]
fn a_seed_fixes_the_secrets() {
    assert_eq!(run("guess --seed 7", "18\ny\n10\nn\n").stdout.matches("in 1 try!").count(), 2);
    assert!(run("guess --style simple --seed 7", "-33\n").stdout.ends_with("YOU GOT IT!\n"));
}

#[test]
fn games_past_the_last_secret_draw_from_the_range_shown() {
    let run = run("guess --min -5 --max -5 --secret −5", "-5\ny\n-5\n");
    assert_eq!(run.stdout.matches("between -5 and -5.").count(), 4);
    assert_eq!(run.stdout.matches("in 1 try!").count(), 2);
}

#[test]
fn bad_options_are_refused() {
    check_refused("guess --min 101", "the minimum, 101");
    check_refused("guess --style simple --secret 51", "from -50 to 50");
    check_refused("guess --style simple --secret 1 --secret 2", "one --secret");
    check_refused("guess --seed 1 --secret 2", "cannot be used with");
    check_refused("guess --seed -1", "from 0 to 18446744073709551615");
}
