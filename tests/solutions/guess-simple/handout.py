"""The handout's game, word for word."""

import random


def guess(user_guess: int, correct_num: int) -> bool:
    if user_guess > correct_num:
        print("Your guess is too high!")
    elif user_guess < correct_num:
        print("Your guess is too low!")
    else:
        print("YOU GOT IT!")
    return user_guess == correct_num


secret = random.randint(-50, 50)
while not guess(int(input("Enter your guess: ")), secret):
    pass
