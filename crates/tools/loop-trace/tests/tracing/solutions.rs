//! The Java solutions that the checker's tests use can be traced.

use loop_trace::{Options, trace};

macro_rules! solution {
    ($path:literal) => {
        include_str!(concat!("../../../lab-check/tests/solutions/", $path))
    };
}

fn output(source: &str, input: &str) -> String {
    let mut options = Options::default();
    options.input = input.to_owned();
    let table = trace(source, &options).unwrap();
    assert_eq!(table.error, None);
    table.output
}

/// The first double of `new Random(0)` is 0.7309…, which makes the secret 74.
#[test]
fn the_guessing_game() {
    let output = output(solution!("guess/Lab4d.java"), "fifty\n50\n80\n74\nmaybe\nn\n");
    let replies = ["whole number", "too low", "too high", "in 3 tries", "'Y' or 'N'"];
    let places = replies.map(|reply| output.find(reply).unwrap());
    assert!(places.is_sorted(), "{output}");
}

#[test]
fn the_typing_tutor() {
    let output =
        output(solution!("typing/TypingTutor.java"), &format!("\nzebra\n{}", "Zebra\n".repeat(6)));
    assert!(
        output.ends_with("That was 6 right in 7 attempts.\nALL DONE\n~~~~~~~~\n\n"),
        "{output}"
    );
}

/// The figures are Java's, with `new Random(0)` in place of `Math.random`.
#[test]
fn yahtzee_with_its_die_in_the_same_file() {
    let die = solution!("yahtzee/java/Die.java").replace("package cse1030.games;", "");
    let source = solution!("yahtzee/java/Yahtzee.java").replace("1000000", "1000") + &die;
    assert_eq!(
        output(&source, ""),
        "Three of a kind: 22.6%\n\
         Four of a kind: 1.5%\n\
         Five of a kind: 0.0%\n\
         Full house: 3.7%\n\
         Small straight: 13.2%\n\
         Large straight: 2.0%\n"
    );
}
