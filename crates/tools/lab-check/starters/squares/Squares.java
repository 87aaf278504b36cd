import java.util.Scanner;

/** Squares of digits, one inside another. The task is in task.md. */
public class Squares {
    /** Prints the picture, whose outer ring is made of the size. */
    private static void draw(int size) {
        // TODO: Loop over the rows, and inside that over the columns.
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);

        // TODO: Ask for the size until it is valid. Then call draw, or print ERROR.
        // in.hasNextInt() tells whether an integer comes next.
    }
}
