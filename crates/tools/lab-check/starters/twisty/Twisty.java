import java.util.Scanner;

/** Two strands wound round each other. The task is in task.md. */
public class Twisty {
    /** Prints the picture: as many rows as the width, each as long as the length. */
    private static void draw(int length, int width) {
        // TODO: Loop over the rows, and inside that over the columns.
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);

        // TODO: Ask for the length and then the width, until each is valid. Then call draw.
        // in.hasNextInt() tells whether an integer comes next.
    }
}
