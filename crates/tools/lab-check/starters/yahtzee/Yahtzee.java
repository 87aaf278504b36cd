import java.util.ArrayList;
import java.util.List;

/** The odds of Yahtzee's categories. The task is in task.md, and Die.java says what a Die can do. */
public class Yahtzee {
    private static final int ROLLS = 1000000;

    /** Returns whether one face shows three times or more. */
    public static boolean isThreeOfAKind(List<Die> dice) {
        // TODO
        return false;
    }

    /** Returns whether one face shows four times or more. */
    public static boolean isFourOfAKind(List<Die> dice) {
        // TODO
        return false;
    }

    /** Returns whether all five dice show the same face. */
    public static boolean isFiveOfAKind(List<Die> dice) {
        // TODO
        return false;
    }

    /** Returns whether one face shows three times, and another twice. */
    public static boolean isFullHouse(List<Die> dice) {
        // TODO
        return false;
    }

    /** Returns whether the dice show four faces in a row, in any order. */
    public static boolean isSmallStraight(List<Die> dice) {
        // TODO
        return false;
    }

    /** Returns whether the dice show five faces in a row, in any order. */
    public static boolean isLargeStraight(List<Die> dice) {
        // TODO
        return false;
    }

    /** Throws five dice. dice.get(0).getValue() then tells what the first shows. */
    private static List<Die> throwDice() {
        List<Die> dice = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            dice.add(new Die());
        }
        return dice;
    }

    public static void main(String[] args) {
        // TODO: Throw the dice ROLLS times, and count the throws in each category.

        // TODO: Print each count as a percentage.
    }
}
