"""Higher or lower. The task is in task.md."""

import random


def guess(user_guess: int, correct_num: int) -> bool:
    """Prints the reply to one guess, and returns whether the guess was right."""
    # TODO: Compare the two numbers, print one of the three replies, and return True or False.
    return False


def main() -> None:
    secret = random.randint(-50, 50)
    is_won = False
    while not is_won:
        number = int(input("Enter your guess: "))
        is_won = guess(number, secret)


if __name__ == "__main__":
    main()
