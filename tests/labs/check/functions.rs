//! The check `functions`, on filled-in starters that are then changed.
//!
//! The changes to one lab in one language are judged as a class, for which javac starts once.

use std::fs;

use crate::report::{check_fails, check_notes, check_passes, checks, ids, reports_in};
use crate::student::Student;
use crate::support::{check_refused, finish, labs};

use Expected::{Fails, Passes, Uncalled};

/// What the check should make of a program.
#[derive(Clone, Copy)]
enum Expected {
    Passes,
    /// With this in the detail.
    Fails(&'static str),
    /// A function cannot be called, which gets a note and fails nothing.
    Uncalled,
}

/// Solves the lab once for each case, makes its edits, and checks the verdict.
#[track_caller]
fn check_edits(lab: &str, language: &str, cases: &[(&[(&str, &str)], Expected)]) {
    let mut class = Vec::new();
    for (edits, expected) in cases {
        let Some(student) = Student::solve(lab, language) else { return };
        student.edit(edits);
        class.push((student, *expected));
    }
    check_class(&class);
}

/// Checks the verdict on the functions of each student of one lab.
#[track_caller]
fn check_class(class: &[(Student, Expected)]) {
    let mut command = labs("check --format json --only functions --jobs 1");
    command.arg(class[0].0.folder.join("lab.md"));
    command.args(class.iter().map(|(student, _)| &student.folder));
    let reports = reports_in(&finish(&mut command));
    assert_eq!(reports.len(), class.len());
    for (report, (_, expected)) in reports.iter().zip(class) {
        match expected {
            Passes => check_passes(report),
            Fails(cause) => check_fails(report, "functions", cause),
            Uncalled => {
                assert_eq!(ids(report, "pass"), ["functions"], "{report:#}");
                check_notes(report, "could not be called");
            }
        }
    }
}

const RETURN: &str = "return user_guess == correct_num";
const GUARD: &str = "if __name__ == \"__main__\":\n    main()";
const IN_A_CLASS: &str = "class Game:
    def guess(self, a, b): judge(a, b); return a == b
Game().guess(1, 2)";

#[test]
fn a_wrong_guess_in_python_fails() {
    let ignored =
        ("is_won = guess(number, secret)", "guess(number, secret); is_won = number == secret");
    let never_false = (RETURN, "if user_guess == correct_num: return True");
    let cause = "guess(25, -25) returned None.\nThe guess is too high, so it should return False.";
    let ignores_the_sign = (RETURN, "return abs(user_guess) == abs(correct_num)");
    let exits = (RETURN, "if user_guess == correct_num: exit()\n    return False");
    let swapped = [
        ("(user_guess: int, correct_num: int)", "(correct_num, user_guess)"),
        ("(number, secret)", "(secret, number)"),
    ];
    let global_secret = [
        (", correct_num: int", ""),
        (", secret)", ")"),
        ("secret =", "global correct_num; correct_num ="),
    ];
    let global_guess =
        [("user_guess: int", "unused"), ("number =", "global user_guess; number = user_guess =")];
    let always_praises =
        [("Your guess is too high!", "YOU GOT IT!"), ("Your guess is too low!", "YOU GOT IT!")];
    let only_echoes = [
        ("\"Your guess is too high!\"", "user_guess, 'is wrong'"),
        ("\"Your guess is too low!\"", "user_guess, 'is wrong'"),
    ];
    let third_parameter =
        [("correct_num: int", "correct_num, tries"), (", secret)", ", secret, 0)")];
    let nested = "def play():\n    def guess(a, b, c): pass\n    guess(1, 2, 3)\nplay()";
    let renamed = ("def guess(", "def judge(");
    let cases = [
        (&[never_false][..], Fails(cause)),
        (&[never_false, (GUARD, "main()")], Fails("returned None")),
        (&[(RETURN, "return True"), ignored], Fails("returned True")),
        (&[ignores_the_sign, ignored], Fails("guess(25, -25) returned True")),
        (&[exits], Fails("guess(25, 25) ended the program")),
        (&[(RETURN, "return false")], Fails("crashed: NameError")),
        (&[("guess(", "compare(")], Fails("The program has no `guess`")),
        (&swapped, Fails("gave the wrong reply")),
        (&global_secret, Fails("too few parameters")),
        (&global_guess, Fails("gave the wrong reply")),
        (&always_praises, Fails("gave the same reply")),
        (&only_echoes, Fails("gave the same reply")),
        (
            &third_parameter,
            Fails("more parameters than the task gives it.\nIt should be `def guess("),
        ),
        (&[(RETURN, "return 'won'"), ignored], Fails("returned 'won'")),
        (&[(GUARD, "guess = input()"), (RETURN, "return 'won'")], Fails("returned 'won'")),
        (&[(GUARD, ""), (RETURN, "return user_guess == secret")], Fails("crashed: NameError")),
        (
            &[renamed, (GUARD, &IN_A_CLASS.replace("self, a, b", "self, a"))],
            Fails("too few parameters"),
        ),
        (&[renamed, (GUARD, &IN_A_CLASS.replace("a == b", "'won'"))], Fails("returned 'won'")),
        (&[renamed, (GUARD, nested)], Fails("more parameters")),
    ];
    check_edits("guess-simple", "python", &cases);
}

#[test]
fn guess_is_called_however_the_python_is_laid_out() {
    let set_later = "name = input('Name? ')\nmain()";
    let after_a_password = format!("while input() != 'go': pass\n{set_later}");
    let named = ("\"Your guess", "name, \"Your guess");
    let as_text = [
        ("int(input(\"Enter your guess: \"))", "input()"),
        ("if user_guess >", "user_guess = int(user_guess.strip())\n    if user_guess >"),
    ];
    let stubborn =
        "while True:\n    try:\n        main()\n        break\n    except:\n        pass";
    let tests_itself = "import contextlib, io\nwith contextlib.redirect_stdout(io.StringIO()): guess(1, 1)\nmain()";
    let own_input = "import random, sys\ninput = lambda prompt: sys.stdin.readline()";
    let counts = [
        (RETURN, "global tries; tries += 1\n    return user_guess == correct_num"),
        ("    main()", "    tries = 0\n    main()"),
    ];
    let keeps_stdout = ("import random", "import random\nfrom sys import stdout");
    let cases = [
        (&[(GUARD, "main()")][..], Passes),
        (&[(GUARD, set_later), named], Passes),
        (&[(GUARD, stubborn)], Passes),
        (&[(GUARD, tests_itself)], Passes),
        (&as_text, Passes),
        (&counts, Passes),
        (&[("import random", "import random\nname = input('Name? ')")], Passes),
        (&[("import random", own_input)], Passes),
        (&[keeps_stdout, ("print(", "stdout.write(")], Passes),
        (
            &[("Your guess is too high!", "Zu gross"), ("Your guess is too low!", "Zu klein")],
            Passes,
        ),
        (&[("print(\"YOU GOT IT!\")", "input('Yes! Press Enter to finish.')")], Passes),
        (&[(GUARD, &after_a_password), named], Uncalled),
        (&[("correct_num: int", "correct_num, tries=0")], Passes),
        (&[("def guess(", "def judge("), (GUARD, IN_A_CLASS)], Passes),
    ];
    check_edits("guess-simple", "python", &cases);
}

#[test]
fn guess_in_java() {
    let wins_too_soon = ("userGuess == correctNum", "userGuess >= correctNum");
    let needs_main = [
        ("class Guess {", "class Guess { static int most;"),
        ("int secret", "most = 50; int secret"),
        ("userGuess == correctNum", "userGuess == correctNum && correctNum <= most"),
    ];
    let keeps_stdout = [
        ("class Guess {", "class Guess { static final java.io.PrintStream OUT = System.out;"),
        ("System.out.", "OUT."),
    ];
    let cases = [
        (&[wins_too_soon][..], Fails("returned true")),
        (&needs_main, Passes),
        (&keeps_stdout, Passes),
    ];
    check_edits("guess-simple", "java", &cases);
}

/// Checks the verdict on each program, which has these declarations beside an empty `main`.
#[track_caller]
fn check_declarations(lab: &str, language: &str, cases: &[(&str, Expected)]) {
    let mut class = Vec::new();
    for (declarations, expected) in cases {
        let Some(student) = Student::start(lab, language) else { return };
        let name = student.program.file_stem().unwrap().to_str().unwrap();
        let program = match language {
            "java" => format!(
                "class {name} {{ {declarations} public static void main(String[] a) {{}} }}"
            ),
            "rust" => format!("{declarations}\nfn main() {{}}"),
            _ => (*declarations).to_owned(),
        };
        fs::write(&student.program, program).unwrap();
        class.push((student, *expected));
    }
    check_class(&class);
}

const TOO_MANY: Expected = Fails("more parameters");
const OTHER_TYPE: Expected = Fails("a parameter of the wrong type");
const COUNTS: Expected = Fails("takes counts of the faces");

#[test]
fn a_java_method_unlike_the_handouts_fails() {
    let as_text = "static boolean guess(String typed, Long secret) {
        int order = Long.valueOf(typed).compareTo(secret); System.out.println(order); return order == 0; }";
    let guesses = [
        ("static boolean guess(int a, int b, int tries) { return false; }", TOO_MANY),
        ("static boolean guess(int[] a, int b) { return false; }", OTHER_TYPE),
        ("static boolean guess(java.util.Set<Long> a, int b) { return false; }", OTHER_TYPE),
        ("static <T extends Comparable<T>> boolean guess(T a, T b) { return false; }", Uncalled),
        (
            "static String guess(Guess a, int b) { return null; }",
            Fails("must return true or false"),
        ),
        ("static boolean guess(Guess a, int b) { return false; }", Uncalled),
        (as_text, Passes),
    ];
    check_declarations("guess-simple", "java", &guesses);

    let heading = "static void printHeading(CharSequence text) { String title = text.toString();
        System.out.println(title.toUpperCase() + '\\n' + title.replaceAll(\".\", \"~\") + '\\n'); }";
    let with_a_reader =
        "static int runTutorial(java.io.Reader in, String word, int times) { return 0; }";
    let tutors = [
        ("static void printHeading(String text, char line) {}", TOO_MANY),
        ("static void printHeading(int length) {}", OTHER_TYPE),
        (&format!("{heading} {with_a_reader}"), Uncalled),
        (&format!("{heading} {}", with_a_reader.replace("times", "times, int tries")), TOO_MANY),
    ];
    check_declarations("typing", "java", &tutors);
}

#[test]
fn a_rust_function_unlike_the_handouts_fails() {
    let always_wins = "fn guess(a: i32, b: i32) -> bool { println!(\"{}\", a - b); true }";
    let by_alias = "type N = i64;
        fn guess(a: &str, b: &N) -> bool { let a: N = a.parse().unwrap(); println!(\"{}\", a - b); a == *b }";
    let guesses = [
        ("fn guess(a: i32, b: i32, tries: &mut u32) -> bool { false }", TOO_MANY),
        (
            "enum Said { No } fn guess(a: i32, b: i32) -> Said { Said::No }",
            Fails("must return true or false"),
        ),
        ("struct Game; impl Game { fn guess(&self, a: i32) -> bool { false } }", Fails("too few")),
        (&format!("static mut SEED: u64 = 1; {always_wins}"), Fails("returned true")),
        ("fn guess<T: Ord>(a: T, b: T) -> bool { a == b }", Uncalled),
        ("fn guess(a: &[String], b: i32) -> bool { false }", OTHER_TYPE),
        (by_alias, Passes),
    ];
    check_declarations("guess-simple", "rust", &guesses);
    let out_of_reach = "mod show { fn print_heading(text: &str) {} }
        fn run_tutorial(word: &str, times: u32, tries: u32) -> u32 { 0 }";
    let tutors = [("fn print_heading(length: usize) {}", OTHER_TYPE), (out_of_reach, TOO_MANY)];
    check_declarations("typing", "rust", &tutors);
}

#[test]
fn a_python_function_unlike_the_handouts_fails() {
    let categories = [
        ("def is_three_of_a_kind(dice, size): return False", TOO_MANY),
        ("def is_three_of_a_kind(tally): return max(tally) >= 3", COUNTS),
        (
            "def is_three_of_a_kind(t): return 3 in t.values()\nis_three_of_a_kind({1: 3, 4: 2})",
            COUNTS,
        ),
        ("def is_three_of_a_kind(most): return most >= 3\nis_three_of_a_kind(2)", COUNTS),
        ("def is_three_of_a_kind(dice): return False, 0", Fails("must return True or False")),
    ];
    check_declarations("yahtzee", "python", &categories);
    let third = ("required: int", "required, third");
    let tutors = [
        (&[("heading: str", "heading, line")][..], TOO_MANY),
        (&[third, ("(WORD, REQUIRED)", "(WORD, REQUIRED, 0)")], TOO_MANY),
        (&[third, ("(WORD, REQUIRED)", "(WORD, REQUIRED, input)")], Uncalled),
    ];
    check_edits("typing", "python", &tutors);
}

#[test]
fn guess_in_rust() {
    let needs_main = [
        ("fn main() {", "static mut READY: bool = false; fn main() { unsafe { READY = true };"),
        ("user_guess == correct_num", "user_guess == correct_num && unsafe { READY }"),
    ];
    let namesake =
        "mod input;\n#[cfg(test)] mod tests { #[test] fn guess() { super::guess(1, 2); } }";
    let cases = [
        (&[("user_guess == correct_num", "user_guess != correct_num")][..], Fails("returned true")),
        (&[("guess(", "reply(")], Fails("The program has no `guess`")),
        (&needs_main, Uncalled),
        (&[("mod input;", namesake)], Passes),
    ];
    check_edits("guess-simple", "rust", &cases);
}

#[test]
fn guess_may_be_in_a_module_of_its_own() {
    let Some(student) = Student::solve("guess-simple", "python") else { return };
    fs::rename(&student.program, student.folder.join("rules.py")).unwrap();
    fs::write(student.folder.join("game.py"), "import rules\nrules.main()\n").unwrap();
    check_passes(&student.judge("--only functions"));
}

#[test]
fn each_category_is_tried_on_every_roll_in_python() {
    let five = "return dice.count(dice[0]) == 5";
    let never_false = "if dice.count(dice[0]) == 5: return True";
    let misses_sixes = "6 6 6 6 6, is_five_of_a_kind returned False";
    let crash = "1 1 1 1 2, is_full_house crashed: ZeroDivisionError";
    let takes_tuples = [
        ("fits(list(dice))", "fits(dice)"),
        ("is_full_house", "isFullHouse"),
        (five, "return dice == dice[:1] * 5 == (dice[0],) * 5"),
    ];
    let cases = [
        (&[(">= 3", "== 3")][..], Fails("1 1 1 1 1, is_three_of_a_kind returned False")),
        (&[(">= 4", ">= 4 and sorted(dice)[2] < 6")], Fails("1 6 6 6 6, is_four_of_a_kind")),
        (&[("== 5", ">= 4")], Fails("1 1 1 1 2, is_five_of_a_kind returned True")),
        (&[("== 5", "== 5 and sum(dice) != 30")], Fails(misses_sixes)),
        (&[(five, never_false)], Fails("returned None")),
        (&[("in (2, 3)", "> 0")], Fails("1 1 1 1 2, is_full_house returned True")),
        (&[("in (2, 3)", "// (dice[4] - 2) > 9")], Fails(crash)),
        (&[(" or faces >= {3, 4, 5, 6}", "")], Fails("1 3 4 5 6, is_small_straight")),
        (&takes_tuples, Passes),
    ];
    check_edits("yahtzee", "python", &cases);
}

#[test]
fn yahtzee_in_java() {
    let sorted_in_main = [
        ("java.util.Collections.sort(dice);", ""),
        ("= throwDice();", "= throwDice(); java.util.Collections.sort(dice);"),
    ];
    // Of the 240 large straights, 2 are sorted.
    let unsorted = "For the dice 1 2 3 5 4, isLargeStraight returned false.\n\
        It should return true.\n\
        Large straight is five faces in a row, in any order.\n\
        It is wrong on 238 of the 7776 rolls.\n\
        It is right whenever the dice are sorted";
    let crash = "1 2 3 4 5, isLargeStraight crashed: java.lang.IndexOutOfBounds";
    let namesake = "class Yahtzee { static boolean isFourOfAKind(int[] counts) { return false; }";
    let has_a_namesake_and_needs_main = [
        ("class Yahtzee {", namesake),
        ("class Yahtzee {", "class Yahtzee { static int three;"),
        (">= 3", ">= three"),
        ("int[] totals", "three = 3; if (ROLLS > 0) System.exit(0); int[] totals"),
    ];
    let cases = [
        (&sorted_in_main[..], Fails(unsorted)),
        (&[("i = 1; i < 5", "i = 1; i <= 5")], Fails(crash)),
        (&[("isFullHouse", "isHouse")], Fails("no `isFullHouse`")),
        (&has_a_namesake_and_needs_main, Passes),
    ];
    check_edits("yahtzee", "java", &cases);
}

#[test]
fn yahtzee_in_rust() {
    let call = ("fn main() {", "fn main() { let counts = [1; 5]; is_full_house(counts);");
    let crash = "1 1 1 1 5, is_five_of_a_kind crashed: panicked at src";
    let uncalled = ("report(\"", "// report(\"");
    let five = "is_five_of_a_kind(dice: [i32; 5])";
    let five_bytes = ("dice == [dice[0]; 5]", "[b, c, d, e] == [a; 4]");
    let slices_and_vectors = [
        ("is_three_of_a_kind(dice: [i32; 5])", "is_three_of_a_kind(dice: &[u8])"),
        ("is_four_of_a_kind(dice: [i32; 5])", "is_four_of_a_kind(dice: Vec<usize>)"),
        ("is_five_of_a_kind(dice: [i32; 5])", "is_five_of_a_kind(dice: &mut Vec<i64>)"),
        ("sorted = dice;", "sorted = dice.to_vec();"),
        ("dice == [dice[0]; 5]", "dice[..] == [dice[0]; 5]"),
        uncalled,
    ];
    let cases = [
        (&[call, ("(1..=2)", "(1..2)")][..], Fails("2 3 4 5 6, is_large_straight returned false")),
        (&[("[dice[0]; 5]", "[dice[dice[4] as usize]; 5]")], Fails(crash)),
        (&slices_and_vectors, Passes),
        (&[uncalled, (five, "is_five_of_a_kind(dice: [i32; 6])"), ("0]; 5]", "0]; 6]")], COUNTS),
        (
            &[uncalled, (five, "is_five_of_a_kind(a: u8, b: u8, c: u8, d: u8, e: u8)"), five_bytes],
            Passes,
        ),
    ];
    check_edits("yahtzee", "rust", &cases);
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

/// A Yahtzee in a package, whose methods take the dice in five different ways.
const EVERY_SHAPE: &str = r#"package cse.games;
import java.util.*;
public class Yahtzee {
    static class Cube { int up; void roll() { up = 1 + new Random().nextInt(6); } int getFaceValue() { return up; } }
    static int[] unboxed(List<? extends Integer> dice) { return dice.stream().mapToInt(d -> d).toArray(); }
    static boolean has(String counts, int... dice) {
        char[] all = "000000".toCharArray();
        for (int die : dice) all[die - 1]++;
        return new String(all).matches(".*" + counts + ".*");
    }
    private static boolean isThreeOfAKind(int[] dice) { return has("[345]", dice); }
    boolean isFourOfAKind(int a, int b, int c, int d, int e) { return has("[45]", a, b, c, d, e); }
    static Boolean isFiveOfAKind(ArrayList<Integer> dice) { return has("5", unboxed(dice)); }
    static boolean isFullHouse(LinkedList<? extends Integer> thisThrow) { return has("(20*3|30*2)", unboxed(thisThrow)); }
    static boolean isSmallStraight(Cube... dice) { return has("[12]{4}", Arrays.stream(dice).mapToInt(d -> d.up).toArray()); }
    static boolean isLargeStraight(int[] dice) { return has("11111", dice); }
    public static void main(String[] args) {}
}"#;

#[test]
fn dice_are_passed_as_the_method_takes_them() {
    let last = "(int[] dice) { return has(\"11111\", dice); }";
    let mut class = Vec::new();
    for (replacement, expected) in [
        (last, Passes),
        ("(int[] counted) { return has(\"11111\", counted); }", Passes),
        ("(Yahtzee hand) { return false; }", Uncalled),
        ("(String dice) { return false; }", OTHER_TYPE),
        ("(int[] tally) { return false; }", COUNTS),
        ("(Map<Integer, Integer> faces) { return false; }", COUNTS),
        ("(int[] dice, int size) { return false; }", TOO_MANY),
    ] {
        let Some(student) = Student::start("yahtzee", "java") else { return };
        fs::remove_file(student.folder.join("Die.java")).unwrap();
        fs::write(&student.program, EVERY_SHAPE.replace(last, replacement)).unwrap();
        class.push((student, expected));
    }
    check_class(&class);
}

#[test]
fn the_tutor_in_java() {
    let waits = "runTutorial(\"otter\", 1) waited for input";
    let counts_misses = [
        ("return attempts;", "return attempts - required;"),
        ("+ attempts +", "+ (attempts + 3) +"),
    ];
    let takes_no_scanner = [("Scanner in, ", ""), ("new Scanner(System.in), ", "")];
    let has_a_field = [(
        "class TypingTutor {",
        "class TypingTutor { static Scanner in = new Scanner(System.in);",
    )];
    let sets_it_in_main = [
        ("class TypingTutor {", "class TypingTutor { static Scanner in;"),
        ("final String word", "in = new Scanner(System.in); final String word"),
    ];
    let other_types = [
        ("in.nextLine()", "in.next()"),
        ("public static int", "private static long"),
        ("int attempts = run", "long attempts = run"),
    ];
    let cases = [
        (&[("correct < required", "correct < 3")][..], Fails(waits)),
        (&[("equals(word)", "equals(\"maple\")")], Fails("waited for input")),
        (&[("Type '\" + word + \"': ", "Type 'maple': ")], Fails("asked for 'maple'")),
        (&counts_misses, Fails("returned 2.\nIt should return the number of attempts")),
        (&[&takes_no_scanner[..], &has_a_field].concat(), Passes),
        (&[takes_no_scanner, sets_it_in_main].concat(), Uncalled),
        (&other_types, Passes),
    ];
    check_edits("typing", "java", &cases);
}

#[test]
fn the_tutor_in_rust() {
    let stops_at_3 = ("correct < required", "correct < required.min(3)");
    let in_a_module = [
        ("fn print_heading(heading: &str) {", "mod show { pub fn print_heading(heading: String) {"),
        (r#"println!("\n");"#, r#"println!("\n"); }"#),
        ("print_heading(\"Typing tutor\")", "show::print_heading(\"Typing tutor\".into())"),
        ("print_heading(\"See you next time\")", "show::print_heading(\"Bye\".into())"),
    ];
    let cases = [(&[stops_at_3][..], Fails("had been right 3 of 4 times")), (&in_a_module, Passes)];
    check_edits("typing", "rust", &cases);
}

#[test]
fn the_tutor_in_python() {
    let start = "import time; input('Ready? '); start = time.time(); attempts = correct = 0";
    let asks_if_ready_and_divides_by_whole_seconds = [
        ("attempts = correct = 0", start),
        ("return attempts", "60 / int(time.time() - start)\n    return attempts"),
    ];
    let swapped =
        [("word: str, required: int", "required, word"), ("(WORD, REQUIRED)", "(REQUIRED, WORD)")];
    let cases = [(&asks_if_ready_and_divides_by_whole_seconds[..], Passes), (&swapped, Passes)];
    check_edits("typing", "python", &cases);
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
