import java.util.Scanner;

/** Higher or lower. The task is in task.md. */
public class Guess {
    /** Prints the reply to one guess, and returns whether the guess was right. */
    public static boolean guess(int userGuess, int correctNum) {
        // TODO: Compare the two numbers, print one of the three replies, and return true or false.
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int secret = (int) (Math.random() * 101) - 50;
        boolean isWon = false;
        while (!isWon) {
            System.out.print("Enter your guess: ");
            isWon = guess(in.nextInt(), secret);
        }
    }
}
