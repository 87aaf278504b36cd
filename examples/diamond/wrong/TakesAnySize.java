import java.util.Scanner;

/** Faulty: a size below 1 is not refused, and draws nothing. */
public class TakesAnySize {
    public static void main(String[] args) {
        System.out.print("Size: ");
        int size = new Scanner(System.in).nextInt();
        for (int row = 1; row <= size; row++) {
            printRow(row, size);
        }
        for (int row = size - 1; row >= 1; row--) {
            printRow(row, size);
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
