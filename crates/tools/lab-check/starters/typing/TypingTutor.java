import java.util.Scanner;

/** A typing tutor. The task is in task.md. */
public class TypingTutor {
    /** Prints a heading in capitals, then a line with one ~ for each character, then a blank line. */
    public static void printHeading(String heading) {
        // TODO: Print the three lines. heading.toUpperCase() and heading.length() will help.
    }

    /** Asks for a word until it has been right often enough, and returns the number of attempts. */
    public static int runTutorial(Scanner in, String word, int required) {
        // TODO: Ask, read an attempt with in.nextLine(), and reply. Compare strings with equals().
        return 0;
    }

    public static void main(String[] args) {
        // TODO: Choose a word of your own.
        final String word = "maple";
        final int required = 3;

        printHeading("Typing tutor");
        System.out.println("Type the word '" + word + "' correctly " + required + " times.");
        int attempts = runTutorial(new Scanner(System.in), word, required);
        System.out.println("That took " + attempts + " attempts.");
        printHeading("See you next time");
    }
}
