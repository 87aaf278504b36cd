import java.util.Scanner;

/** A guessing game. The task is in task.md. */
public class Lab4d {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);

        // TODO: Print the introduction.
        int secret = (int) (Math.random() * 100) + 1;

        // TODO: Ask for guesses until one is right. in.hasNextInt() tells whether a number comes next.

        // TODO: Say how many tries it took, and offer another game.
    }
}
