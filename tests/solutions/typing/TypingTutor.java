import java.util.Scanner;

/** With a "press Enter" step, prompts that end in a newline and replies that do not. */
public class TypingTutor {
    private static void printHeading(String heading) {
        System.out.println(heading.toUpperCase() + "\n" + "~".repeat(heading.length()) + "\n");
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        printHeading("Finger drill");
        System.out.println("Today's word is 'Zebra', and it's needed 6 times.");
        System.out.println("Hit <Return> when you're ready");
        in.nextLine();
        int attempts = 0;
        for (int correct = 0; correct < 6; attempts++) {
            System.out.println("Type 'Zebra':");
            if (in.next().equals("Zebra")) {
                System.out.print("Correct!");
                correct++;
            } else {
                System.out.print("Try again");
            }
        }
        System.out.println("That was 6 right in " + attempts + " attempts.");
        printHeading("All done");
    }
}
