"""The handout's game, word for word."""

import random

again = "y"
while again in ("y", "Y"):
    print("This program is a guessing game.")
    print("The computer will generate a random integer between 1 and 100.")
    print("The user will try to guess the number.\nLet's get started!\n")
    print("I'm thinking of a number between 1 and 100.")
    secret = random.randint(1, 100)
    tries = 0
    guess = None
    while guess != secret:
        try:
            guess = int(input("What is your guess? "))
        except ValueError:
            print("Error: Please enter a whole number.\n")
            continue
        tries += 1
        if guess > secret:
            print("Your guess is too high. Try again.\n")
        elif guess < secret:
            print("Your guess is too low. Try again.\n")
    print(f"CORRECT! You guessed it in {tries} tries!\n")

    again = input("Would you like to play again? ")
    while again not in ("y", "Y", "n", "N"):
        print("Error: Please answer with a 'Y' or 'N'.\n")
        again = input("Would you like to play again? ")
