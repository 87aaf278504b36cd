"""A guessing game. The task is in task.md."""

import random


def play(secret: int) -> None:
    """Plays one game."""
    # TODO: Ask for guesses until one is right. int() raises a ValueError if it gets no number.

    # TODO: Say how many tries it took.


def main() -> None:
    # TODO: Print the introduction.
    play(random.randint(1, 100))
    # TODO: Offer another game.


if __name__ == "__main__":
    main()
