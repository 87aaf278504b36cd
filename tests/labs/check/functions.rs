//! The check `functions`, on filled-in starters that are then changed.

use std::fs;

use serde_json::Value;

use crate::report::{check_fails, check_notes, check_passes, checks, ids, reports_in};
use crate::student::Student;
use crate::support::{check_refused, finish, labs};

type Edits<'a> = &'a [(&'a str, &'a str)];

/// Solves the lab once for each set of edits, makes them, and gives the reports on the functions.
///
/// Without the tools there are none.
#[track_caller]
fn judge_each(lab: &str, language: &str, ways: &[Edits<'_>]) -> Vec<Value> {
    let mut students = Vec::new();
    for edits in ways {
        let Some(student) = Student::solve(lab, language) else { return Vec::new() };
        student.edit(edits);
        students.push(student);
    }
    judge_functions(&students)
}

/// Checks only the functions of `students` of one lab, as a class, for which javac starts once.
fn judge_functions(students: &[Student]) -> Vec<Value> {
    let mut command = labs("check --format json --only functions --jobs 1");
    command.arg(students[0].folder.join("lab.md"));
    command.args(students.iter().map(|student| &student.folder));
    let reports = reports_in(&finish(&mut command));
    assert_eq!(reports.len(), students.len());
    reports
}

/// Checks that each fault fails `functions`, for its cause.
#[track_caller]
fn check_faults(lab: &str, language: &str, faults: &[(Edits<'_>, &str)]) {
    let (ways, causes): (Vec<_>, Vec<_>) = faults.iter().copied().unzip();
    for (report, cause) in judge_each(lab, language, &ways).iter().zip(causes) {
        check_fails(report, "functions", cause);
    }
}

/// Checks that the functions are still called, and pass, after each set of edits.
#[track_caller]
fn check_right(lab: &str, language: &str, ways: &[Edits<'_>]) {
    judge_each(lab, language, ways).iter().for_each(check_passes);
}

/// Checks that a function cannot be called after these `edits`.
#[track_caller]
fn check_uncalled(lab: &str, language: &str, edits: Edits<'_>) {
    judge_each(lab, language, &[edits]).iter().for_each(check_says_uncalled);
}

/// Checks that a function that could not be called gets a note, and fails nothing.
#[track_caller]
fn check_says_uncalled(report: &Value) {
    assert_eq!(ids(report, "pass"), ["functions"], "{report:#}");
    check_notes(report, "could not be called");
}

const RETURN: &str = "return user_guess == correct_num";
const UNGUARDED: (&str, &str) = ("if __name__ == \"__main__\":\n    main()", "main()");

#[test]
fn a_wrong_guess_in_python_fails() {
    let ignored =
        ("is_won = guess(number, secret)", "guess(number, secret); is_won = number == secret");
    let never_false = (RETURN, "if user_guess == correct_num: return True");
    let cause = "guess(25, -25) returned None.\nThe guess is too high, so it should return False.";
    check_faults(
        "guess-simple",
        "python",
        &[
            (&[never_false], cause),
            (&[never_false, UNGUARDED], "returned None"),
            (&[(RETURN, "return True"), ignored], "returned True"),
            (
                &[(RETURN, "return abs(user_guess) == abs(correct_num)"), ignored],
                "guess(25, -25) returned True",
            ),
            (
                &[(RETURN, "if user_guess == correct_num: exit()\n    return False")],
                "guess(25, 25) ended the program",
            ),
            (
                &[
                    ("(user_guess: int, correct_num: int)", "(correct_num, user_guess)"),
                    ("(number, secret)", "(secret, number)"),
                ],
                "gave the wrong reply",
            ),
            (&[("guess(", "compare(")], "The program has no `guess`"),
            (
                &[
                    (", correct_num: int", ""),
                    (", secret)", ")"),
                    ("secret =", "global correct_num; correct_num ="),
                ],
                "too few parameters",
            ),
        ],
    );
}

#[test]
fn a_wrong_guess_in_java_or_rust_fails() {
    let java = (
        "isWon = guess(in.nextInt(), secret);",
        "int n = in.nextInt(); guess(n, secret); isWon = n == secret;",
    );
    check_faults(
        "guess-simple",
        "java",
        &[(&[("userGuess == correctNum", "userGuess >= correctNum"), java], "returned true")],
    );
    let rust = ("is_won = guess(number, secret),", "is_won = !guess(number, secret),");
    check_faults(
        "guess-simple",
        "rust",
        &[
            (&[("user_guess == correct_num", "user_guess != correct_num"), rust], "returned true"),
            (&[("guess(", "reply(")], "The program has no `guess`"),
        ],
    );
}

#[test]
fn guess_is_called_however_the_python_is_laid_out() {
    let set_later = "name = input('Name? ')\nmain()";
    let named = ("\"Your guess", "name, \"Your guess");
    let as_text = [
        ("int(input(\"Enter your guess: \"))", "input()"),
        ("if user_guess >", "user_guess = int(user_guess.strip())\n    if user_guess >"),
    ];
    let stubborn =
        "while True:\n    try:\n        main()\n        break\n    except:\n        pass";
    check_right(
        "guess-simple",
        "python",
        &[
            &[UNGUARDED],
            &[(UNGUARDED.0, set_later), named],
            &as_text,
            &[(UNGUARDED.0, stubborn)],
            &[(
                UNGUARDED.0,
                "import contextlib, io\nwith contextlib.redirect_stdout(io.StringIO()): guess(1, 1)\nmain()",
            )],
            &[("import random", "import random\nname = input('Name? ')")],
            &[("import random", "import random, sys\ninput = lambda prompt: sys.stdin.readline()")],
            &[
                (RETURN, "global tries; tries += 1\n    return user_guess == correct_num"),
                ("    main()", "    tries = 0\n    main()"),
            ],
            &[("Your guess is too high!", "Zu gross"), ("Your guess is too low!", "Zu klein")],
            &[("print(\"YOU GOT IT!\")", "input('Yes! Press Enter to finish.')")],
        ],
    );
    check_uncalled(
        "guess-simple",
        "python",
        &[(UNGUARDED.0, &format!("while input() != 'go': pass\n{set_later}")), named],
    );
    check_uncalled(
        "guess-simple",
        "python",
        &[("correct_num: int", "correct_num, tries"), (", secret)", ", secret, 0)")],
    );
}

#[test]
fn a_slip_in_a_function_is_no_reason_to_leave_it_uncalled() {
    let global =
        [("user_guess: int", "unused"), ("number =", "global user_guess; number = user_guess =")];
    check_faults(
        "guess-simple",
        "python",
        &[
            (&[(RETURN, "return false")], "crashed: NameError"),
            (&global, "gave the wrong reply"),
            (
                &[
                    ("Your guess is too high!", "YOU GOT IT!"),
                    ("Your guess is too low!", "YOU GOT IT!"),
                ],
                "gave the same reply",
            ),
        ],
    );
    check_faults(
        "yahtzee",
        "python",
        &[(
            &[("return dice.count(dice[0]) == 5", "if dice.count(dice[0]) == 5: return True")],
            "returned None",
        )],
    );
    let helper = (
        "class Yahtzee {",
        "class Yahtzee { static boolean isFourOfAKind(int[] counts) { return false; }",
    );
    check_faults(
        "yahtzee",
        "java",
        &[(&[helper, (">= 4", "> 4")], "isFourOfAKind returned false")],
    );
    let call = ("fn main() {", "fn main() { let counts = [1; 5]; is_full_house(counts);");
    check_faults("yahtzee", "rust", &[(&[call, ("(1..=3)", "(1..3)")], "is_small_straight")]);
}

#[test]
fn guess_may_be_in_a_module_of_its_own() {
    let Some(student) = Student::solve("guess-simple", "python") else { return };
    fs::rename(&student.program, student.folder.join("rules.py")).unwrap();
    fs::write(student.folder.join("game.py"), "import rules\nrules.main()\n").unwrap();
    check_passes(&student.judge("--only functions"));
}

#[test]
fn each_category_is_tried_on_every_roll() {
    let sorted_in_main = [
        ("java.util.Collections.sort(dice);", ""),
        ("= throwDice();", "= throwDice(); java.util.Collections.sort(dice);"),
    ];
    // Of the 240 large straights, 2 are sorted.
    let cause = "For the dice 1 2 3 5 4, isLargeStraight returned false.\n\
        It should return true.\n\
        Large straight is five faces in a row, in any order.\n\
        It is wrong on 238 of the 7776 rolls.\n\
        It is right whenever the dice are sorted";
    check_faults(
        "yahtzee",
        "java",
        &[
            (&sorted_in_main, cause),
            (&[(">= 3", "== 3")], "1 1 1 1 1, isThreeOfAKind returned false"),
            (&[(">= 4", ">= 4 && die.getValue() < 6")], "1 6 6 6 6, isFourOfAKind"),
            (&[("== 5;", ">= 4;")], "1 1 1 1 2, isFiveOfAKind returned true"),
            (&[(" && !isFourOfAKind(dice)", "")], "1 1 1 1 2, isFullHouse returned true"),
            (&[("low <= 3", "low < 3")], "1 3 4 5 6, isSmallStraight"),
            (
                &[("i = 1; i < 5", "i = 1; i <= 5")],
                "1 2 3 4 5, isLargeStraight crashed: java.lang.IndexOutOfBounds",
            ),
            (&[("isFullHouse", "isHouse")], "no `isFullHouse`"),
        ],
    );
    check_faults(
        "yahtzee",
        "python",
        &[
            (
                &[("dice[0]) == 5", "dice[0]) == 5 and sum(dice) != 30")],
                "6 6 6 6 6, is_five_of_a_kind returned False",
            ),
            (
                &[("in (2, 3)", "// (dice[4] - 2) > 9")],
                "1 1 1 1 2, is_full_house crashed: ZeroDivisionError",
            ),
        ],
    );
    check_faults(
        "yahtzee",
        "rust",
        &[
            (&[("(1..=2)", "(1..2)")], "2 3 4 5 6, is_large_straight returned false"),
            (
                &[("[dice[0]; 5]", "[dice[dice[4] as usize]; 5]")],
                "1 1 1 1 5, is_five_of_a_kind crashed: panicked at src",
            ),
        ],
    );
}

#[test]
fn five_of_a_kind_may_be_a_full_house_unless_the_lab_says() {
    let Some(student) = Student::solve("yahtzee", "python") else { return };
    student.edit(&[("in (2, 3)", "in (2, 3) or len(set(dice)) == 1")]);
    check_passes(&student.judge("--only functions"));
    let lab = "+++\njudge = 'yahtzee'\nfunctions = true\nfive-is-full-house = false\n+++\n";
    fs::write(student.folder.join("lab.md"), lab).unwrap();
    check_fails(&student.judge("--only functions"), "functions", "1 1 1 1 1, is_full_house");
}

/// A Yahtzee in a package whose six methods are declared as `shape` says. `FACES` gives the dice as ints.
fn java_yahtzee(shape: &str, faces: &str) -> String {
    let mut text = "package cse.games;\nimport java.util.*;\npublic class Yahtzee {\n\
        static class Cube { int up; void roll() { up = 1 + new Random().nextInt(6); } int getFaceValue() { return up; } }\n\
        static String counts(int... dice) { char[] c = \"000000\".toCharArray(); for (int d : dice) c[d - 1]++; return new String(c); }\n\
        public static void main(String[] args) {}\n"
        .to_owned();
    for (name, pattern) in [
        ("isThreeOfAKind", "[345]"),
        ("isFourOfAKind", "[45]"),
        ("isFiveOfAKind", "5"),
        ("isFullHouse", "(20*3|30*2)"),
        ("isSmallStraight", "[12]{4}"),
        ("isLargeStraight", "11111"),
    ] {
        let head = shape.replace("NAME", name);
        text += &format!("{head} {{ return counts({faces}).matches(\".*{pattern}.*\"); }}\n");
    }
    text + "}\n"
}

#[test]
fn dice_are_passed_as_the_method_takes_them() {
    let callable = [
        ("private static boolean NAME(int[] dice)", "dice"),
        ("boolean NAME(int a, int b, int c, int d, int e)", "a, b, c, d, e"),
        (
            "static Boolean NAME(ArrayList<Integer> dice)",
            "dice.stream().mapToInt(d -> d).toArray()",
        ),
        (
            "static boolean NAME(LinkedList<? extends Integer> thisThrow)",
            "thisThrow.stream().mapToInt(d -> d).toArray()",
        ),
        ("static boolean NAME(Cube... dice)", "Arrays.stream(dice).mapToInt(d -> d.up).toArray()"),
    ];
    let uncallable =
        [("static boolean NAME(String dice)", ""), ("static boolean NAME(int[] tally)", "")];
    let mut students = Vec::new();
    for (shape, faces) in callable.iter().chain(&uncallable) {
        let Some(student) = Student::start("yahtzee", "java") else { return };
        fs::remove_file(student.folder.join("Die.java")).unwrap();
        fs::write(&student.program, java_yahtzee(shape, faces)).unwrap();
        students.push(student);
    }
    let reports = judge_functions(&students);
    let (called, uncalled) = reports.split_at(callable.len());
    called.iter().for_each(check_passes);
    uncalled.iter().for_each(check_says_uncalled);

    check_right(
        "yahtzee",
        "python",
        &[&[
            ("fits(list(dice))", "fits(dice)"),
            ("is_full_house", "isFullHouse"),
            ("return dice.count(dice[0]) == 5", "return dice == dice[:1] * 5 == (dice[0],) * 5"),
        ]],
    );
    let slices_and_vectors = [
        ("is_three_of_a_kind(dice: [i32; 5])", "is_three_of_a_kind(dice: &[u8])"),
        ("is_four_of_a_kind(dice: [i32; 5])", "is_four_of_a_kind(dice: Vec<usize>)"),
        ("is_five_of_a_kind(dice: [i32; 5])", "is_five_of_a_kind(dice: &mut Vec<i64>)"),
        ("sorted = dice;", "sorted = dice.to_vec();"),
        ("dice == [dice[0]; 5]", "dice[..] == [dice[0]; 5]"),
        ("report(\"", "// report(\""),
    ];
    check_right("yahtzee", "rust", &[&slices_and_vectors]);
}

#[test]
fn a_tutor_that_works_only_for_its_own_word_fails() {
    check_faults(
        "typing",
        "java",
        &[
            (
                &[("correct < required", "correct < 3")],
                "runTutorial(\"otter\", 1) waited for input",
            ),
            (&[("equals(word)", "equals(\"maple\")")], "waited for input"),
            (&[("Type '\" + word + \"': ", "Type 'maple': ")], "asked for 'maple'"),
            (
                &[
                    ("return attempts;", "return attempts - required;"),
                    ("+ attempts +", "+ (attempts + 3) +"),
                ],
                "returned 2.\nIt should return the number of attempts",
            ),
        ],
    );
    check_faults(
        "typing",
        "rust",
        &[(&[("correct < required", "correct < required.min(3)")], "had been right 3 of 4 times")],
    );
}

#[test]
fn a_wrong_function_fails_though_the_whole_program_passes() {
    let Some(student) = Student::solve("typing", "python") else { return };
    student.edit(&[
        ("heading.upper()", "heading"),
        ("\"Typing tutor\"", "\"TUTOR\""),
        ("\"See you next time\"", "\"BYE\""),
    ]);
    let report = student.judge("");
    check_fails(&report, "functions", "SOME HEADING\n~~~~~~~~~~~~");
    assert!(checks(&report, "skip").is_empty(), "{report:#}");
}

#[test]
fn a_tutor_is_called_however_it_gets_its_keyboard() {
    let shared = [("Scanner in, ", ""), ("new Scanner(System.in), ", "")];
    let set_up =
        ("class TypingTutor {", "class TypingTutor { static Scanner in = new Scanner(System.in);");
    check_right(
        "typing",
        "java",
        &[
            &[shared[0], shared[1], set_up],
            &[
                ("in.nextLine()", "in.next()"),
                ("public static int", "private static long"),
                ("int attempts = run", "long attempts = run"),
            ],
        ],
    );
    let set_in_main = [
        ("class TypingTutor {", "class TypingTutor { static Scanner in;"),
        ("final String word", "in = new Scanner(System.in); final String word"),
    ];
    check_uncalled("typing", "java", &[shared, set_in_main].concat());
    check_right(
        "typing",
        "rust",
        &[&[
            (
                "fn print_heading(heading: &str) {",
                "mod show { pub fn print_heading(heading: String) {",
            ),
            ("heading.len()));", "heading.len())); }"),
            ("print_heading(\"Typing tutor\")", "show::print_heading(\"Typing tutor\".into())"),
            ("print_heading(\"See you next time\")", "show::print_heading(\"Bye\".into())"),
        ]],
    );
}

#[test]
fn a_function_may_lean_on_what_main_sets_up() {
    check_right(
        "guess-simple",
        "java",
        &[
            &[
                ("class Guess {", "class Guess { static int most;"),
                ("int secret", "most = 50; int secret"),
                ("userGuess == correctNum", "userGuess == correctNum && correctNum <= most"),
            ],
            &[
                (
                    "class Guess {",
                    "class Guess { static final java.io.PrintStream OUT = System.out;",
                ),
                ("System.out.", "OUT."),
            ],
        ],
    );
    check_right(
        "yahtzee",
        "java",
        &[&[
            ("class Yahtzee {", "class Yahtzee { static int three;"),
            (">= 3", ">= three"),
            ("1000000", "10"),
            ("int[] totals", "three = 3; if (ROLLS > 0) System.exit(0); int[] totals"),
        ]],
    );
    check_right(
        "guess-simple",
        "python",
        &[&[
            ("import random", "import random\nfrom sys import stdout"),
            ("print(", "stdout.write("),
        ]],
    );
    check_uncalled(
        "guess-simple",
        "rust",
        &[
            ("fn main() {", "static mut READY: bool = false; fn main() { unsafe { READY = true };"),
            ("user_guess == correct_num", "user_guess == correct_num && unsafe { READY }"),
        ],
    );
}

#[test]
fn a_lesson_may_ask_if_one_is_ready_and_divide_by_whole_seconds() {
    check_right(
        "typing",
        "python",
        &[
            &[
                (
                    "attempts = correct = 0",
                    "import time; input('Ready? '); start = time.time(); attempts = correct = 0",
                ),
                ("return attempts", "60 / int(time.time() - start)\n    return attempts"),
            ],
            &[
                ("word: str, required: int", "required, word"),
                ("(WORD, REQUIRED)", "(REQUIRED, WORD)"),
            ],
        ],
    );
}

#[test]
fn a_namesake_in_rust_is_not_taken_for_the_function() {
    let namesakes =
        "mod input;\n#[cfg(test)] mod tests { #[test] fn guess() { super::guess(1, 2); } }";
    check_right("guess-simple", "rust", &[&[("mod input;", namesakes)]]);
}

#[test]
fn functions_are_called_over_pipes_too() {
    let Some(student) = Student::solve("guess-simple", "python") else { return };
    check_passes(&student.judge("--only functions --connection pipes"));
}

#[test]
fn what_is_called_is_no_longer_left_to_the_eye() {
    let Some(student) = Student::start("guess-simple", "python") else { return };
    assert!(!student.check("").stdout.contains("by eye"));
    assert!(student.check("--skip functions").stdout.contains("by eye: the function guess"));

    let Some(student) = Student::start("guess-simple", "c") else { return };
    check_notes(&student.judge("--functions --only functions"), "only in Java, Python and Rust");
}

#[test]
fn a_lab_file_may_have_a_check_of_its_own_called_functions() {
    let Some(student) = Student::solve("guess-simple", "python") else { return };
    let lab = student.folder.join("lab.md");
    let own = "+++\n# Functions\n```run\n{Goodbye}\n...\n```\n";
    fs::write(&lab, format!("+++\njudge = 'guess-simple'\n{own}")).unwrap();
    check_fails(&student.judge("--only functions"), "functions", "Goodbye");
    for (settings, cause) in [
        ("judge = 'guess-simple'", "has the id `functions` too"),
        ("judge = 'twisty'", "`functions` needs"),
    ] {
        fs::write(&lab, format!("+++\nfunctions = true\n{settings}\n{own}")).unwrap();
        student.check("").expect_error(2, cause);
    }
    check_refused("check typing README.md --only functions", "without --functions");
}
