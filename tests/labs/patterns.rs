use insta::assert_snapshot;

use crate::support::{check_refused, transcript};

#[test]
fn dialogues() {
    for (name, arguments, answers) in [
        ("twisty_handout_odd", "twisty --echo", "Bazooka!\n39\n7\n"),
        ("twisty_handout_even", "twisty --echo", "45\n54\n4\n"),
        ("twisty_limits", "twisty --echo", "81\n0\n5\n-1\n5\n"),
        (
            "twisty_asks_only_for_the_length",
            "twisty --width 3 --echo",
            "2\n18446744073709551619\n3\n",
        ),
        ("twisty_asks_only_for_the_width", "twisty --length 4 --echo", "5\n2\n"),
        ("squares_handout", "squares --echo", "10\n3\n"),
        ("squares_error", "squares --echo", "asd\n0\n-1\n"),
        ("squares_flag", "squares --size 7", ""),
    ] {
        assert_snapshot!(name, transcript(&format!("patterns {arguments}"), answers));
    }
}

#[test]
fn bad_options_are_refused() {
    check_refused("patterns twisty --length 81", "from 1 to 80");
    check_refused("patterns twisty --length 4 --width 5", "the length, 4, not 5");
    check_refused("patterns twisty --length 4 --width 4 --echo", "nothing is asked");
    check_refused("patterns squares --size -3", "from 1 to 9");
    check_refused("patterns squares --size 3 --echo", "cannot be used with");
}
