import java.util.Scanner;

/** Draws a diamond of stars, of a size that the user chooses. */
public class Diamond {
    public static void main(String[] args) {
        int size = askForSize(new Scanner(System.in));
        for (int row = 1; row <= size; row++) {
            printRow(row, size);
        }
        for (int row = size - 1; row >= 1; row--) {
            printRow(row, size);
        }
    }

    /** Asks until the answer is at least 1. */
    private static int askForSize(Scanner keyboard) {
        while (true) {
            System.out.print("Size: ");
            int size = keyboard.nextInt();
            if (size >= 1) {
                return size;
            }
            System.out.println("That size is invalid.");
        }
    }

    /** Prints one row. Rows are numbered from 1 at a tip to {@code size} at the widest. */
    private static void printRow(int row, int size) {
        printRepeated(' ', size - row);
        printRepeated('*', 2 * row - 1);
        System.out.println();
    }

    /** Prints a character {@code count} times, and stays on the line. */
    private static void printRepeated(char character, int count) {
        for (int i = 0; i < count; i++) {
            System.out.print(character);
        }
    }
}
