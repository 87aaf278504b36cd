use insta::assert_snapshot;

use crate::support::{check_refused, transcript};

#[test]
fn twisty_handout_odd() {
    assert_snapshot!(transcript("patterns twisty --echo", "Bazooka!\n39\n7\n"));
}

#[test]
fn twisty_handout_even() {
    assert_snapshot!(transcript("patterns twisty --echo", "45\n54\n4\n"));
}

#[test]
fn twisty_limits() {
    assert_snapshot!(transcript("patterns twisty --echo", "81\n0\n5\n-1\n5\n"));
}

#[test]
fn twisty_asks_only_for_the_length() {
    assert_snapshot!(transcript(
        "patterns twisty --width 3 --echo",
        "2\n18446744073709551619\n3\n"
    ));
}

#[test]
fn twisty_asks_only_for_the_width() {
    assert_snapshot!(transcript("patterns twisty --length 4 --echo", "5\n2\n"));
}

#[test]
fn squares_handout() {
    assert_snapshot!(transcript("patterns squares --echo", "10\n3\n"));
}

#[test]
fn squares_error() {
    assert_snapshot!(transcript("patterns squares --echo", "asd\n0\n-1\n"));
}

#[test]
fn squares_flag() {
    assert_snapshot!(transcript("patterns squares --size 7", ""));
}

#[test]
fn bad_options_are_refused() {
    check_refused("patterns twisty --length 81", "from 1 to 80");
    check_refused("patterns twisty --length 4 --width 5", "the length, 4, not 5");
    check_refused("patterns twisty --length 4 --width 4 --echo", "nothing is asked");
    check_refused("patterns squares --size -3", "from 1 to 9");
    check_refused("patterns squares --size 3 --echo", "cannot be used with");
}
