package edu.course.labs;

import java.util.Scanner;

/** In a package, and with a new Scanner for each read. */
public class Lab4d {
    private static String ask(String prompt) {
        System.out.print(prompt);
        return new Scanner(System.in).nextLine().trim();
    }

    public static void main(String[] args) {
        String answer;
        do {
            System.out.println("This program is a guessing game.");
            System.out.println("The computer will generate a random integer between 1 and 100.");
            System.out.println("The user will try to guess the number.\nLet's get started!\n");
            System.out.println("I'm thinking of a number between 1 and 100.");
            int secret = (int) (Math.random() * 100) + 1;
            int tries = 0;
            int guess;
            do {
                String line = ask("What is your guess? ");
                while (!line.matches("-?\\d{1,9}")) {
                    System.out.println("Error: Please enter a whole number.\n");
                    line = ask("What is your guess? ");
                }
                guess = Integer.parseInt(line);
                tries++;
                if (guess > secret) {
                    System.out.println("Your guess is too high. Try again.\n");
                } else if (guess < secret) {
                    System.out.println("Your guess is too low. Try again.\n");
                }
            } while (guess != secret);
            System.out.println("CORRECT! You guessed it in " + tries + " tries!!\n");

            answer = ask("Would you like to play again (Y/N)? ");
            while (!answer.matches("[YyNn]")) {
                System.out.println("Error: Please answer with a 'Y' or 'N'.\n");
                answer = ask("Would you like to play again (Y/N)? ");
            }
        } while (answer.equalsIgnoreCase("y"));
    }
}
