//! The labs and the programs that are timed, besides the tests' own solutions.

/// A program for each language that says the median of three numbers, after the name of its file.
pub(super) const MEDIANS: [(&str, &str); 3] =
    [("median.py", MEDIAN_IN_PYTHON), ("median.c", MEDIAN_IN_C), ("Median.java", MEDIAN_IN_JAVA)];
/// Yahtzee's six functions in each language, which are called with every roll.
pub(super) const YAHTZEE_FUNCTIONS: [(&str, &str); 2] =
    [("yahtzee.py", YAHTZEE_IN_PYTHON), ("Yahtzee.java", YAHTZEE_IN_JAVA)];

const MEDIAN_IN_PYTHON: &str = r#"
numbers = sorted(int(word) for word in input("Three numbers: ").split())
print(numbers[1], "is the median")
"#;
const MEDIAN_IN_C: &str = r#"
#include <stdio.h>
int main(void) {
    int a, b, c;
    printf("Three numbers: ");
    if (scanf("%d %d %d", &a, &b, &c) != 3) return 1;
    printf("%d is the median\n", (a < b) == (b < c) ? b : (b < a) == (a < c) ? a : c);
}
"#;
const MEDIAN_IN_JAVA: &str = r#"
import java.util.*;
public class Median {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        System.out.print("Three numbers: ");
        int[] numbers = {in.nextInt(), in.nextInt(), in.nextInt()};
        Arrays.sort(numbers);
        System.out.println(numbers[1] + " is the median");
    }
}
"#;

const YAHTZEE_IN_PYTHON: &str = "
def most(dice): return max(dice.count(face) for face in dice)
def has_run(dice, length): return any(all(low + step in dice for step in range(length)) for low in dice)
def is_three_of_a_kind(dice): return most(dice) >= 3
def is_four_of_a_kind(dice): return most(dice) >= 4
def is_five_of_a_kind(dice): return most(dice) == 5
def is_full_house(dice): return most(dice) == 3 and len(set(dice)) == 2
def is_small_straight(dice): return has_run(dice, 4)
def is_large_straight(dice): return has_run(dice, 5)
";
const YAHTZEE_IN_JAVA: &str = "
import java.util.stream.IntStream;
public class Yahtzee {
    static long count(int[] dice, int face) { return IntStream.of(dice).filter(die -> die == face).count(); }
    static boolean has(int[] dice, int many) { return IntStream.of(dice).anyMatch(face -> count(dice, face) >= many); }
    static boolean hasRun(int[] dice, int length) {
        return IntStream.of(dice).anyMatch(low -> IntStream.range(low, low + length).allMatch(face -> count(dice, face) > 0));
    }
    static boolean isThreeOfAKind(int[] dice) { return has(dice, 3); }
    static boolean isFourOfAKind(int[] dice) { return has(dice, 4); }
    static boolean isFiveOfAKind(int[] dice) { return has(dice, 5); }
    static boolean isFullHouse(int[] dice) { return !has(dice, 4) && IntStream.of(dice).distinct().count() == 2; }
    static boolean isSmallStraight(int[] dice) { return hasRun(dice, 4); }
    static boolean isLargeStraight(int[] dice) { return hasRun(dice, 5); }
    public static void main(String[] arguments) {}
}
";

/// Gives the input and the answer of the run with this `number`.
pub(super) fn case(number: u64) -> (String, u64) {
    let mut numbers = [number + 5, number, number + 9];
    numbers.rotate_left(number as usize % 3);
    (numbers.map(|number| number.to_string()).join(" "), number + 5)
}

/// Writes a lab file with so many sample runs.
pub(super) fn median_lab(runs: u64) -> String {
    let mut text = String::new();
    for number in 0..runs {
        let (typed, median) = case(number);
        text += &format!(
            "# Run {number}\n```run\nThree numbers: «{typed}»\n{{{median}}} is the median\n```\n"
        );
    }
    text
}

/// Rewrites the tests' Java `twisty` as the student with this `number` might have, with other names.
pub(super) fn own_twisty(twisty: &str, number: u64) -> String {
    let read = ["in.nextInt()", "Integer.parseInt(in.next())"][number as usize % 2];
    let draw =
        ["System.out.print(' ')", r#"System.out.printf("%s", " ")"#, r#"System.out.print(" ")"#];
    twisty
        .replace("in.nextInt()", read)
        .replace("System.out.print(' ')", draw[number as usize % 3])
        .replace("column", &format!("column{number}"))
        .replace("ask(", &format!("ask{number}("))
        .replace("Thanks for", &format!("Student {number} thanks you for"))
}
