"""Other wording, a changing range inside the prompt, and prompts that end in a newline."""

import random


def ask_guess(low: int, high: int) -> int:
    while True:
        try:
            guess = int(input(f"Higher or lower? Guess ({low}-{high}):\n"))
            if 1 <= guess <= 100:
                return guess
            print("Stay greater than 0 and less than 101, please.")
        except ValueError:
            print("Digits only.")


def ask_again() -> bool:
    while True:
        answer = input("One more? [y/n]\n").lower()
        if answer in ("y", "n"):
            return answer == "y"


print("Find my number! I will say if you are too high, too low or correct.")
playing = True
while playing:
    secret = random.randint(1, 100)
    low, high, guess, tries = 1, 100, -5, 0
    while guess != secret:
        guess = ask_guess(low, high)
        tries += 1
        if guess < secret:
            print("Go higher")
            low = guess + 1
        elif guess > secret:
            print("My number is smaller.")
            high = guess - 1
    print(f"Well done, it was {secret}. Goes taken: {tries}")
    playing = ask_again()
print("Bye for now.")
