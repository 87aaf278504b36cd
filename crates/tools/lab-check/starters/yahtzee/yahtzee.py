"""The odds of Yahtzee's categories. The task is in task.md."""

import random

ROLLS = 1_000_000


def is_three_of_a_kind(dice: list[int]) -> bool:
    """Returns whether one face shows three times or more."""
    # TODO
    return False


def is_four_of_a_kind(dice: list[int]) -> bool:
    """Returns whether one face shows four times or more."""
    # TODO
    return False


def is_five_of_a_kind(dice: list[int]) -> bool:
    """Returns whether all five dice show the same face."""
    # TODO
    return False


def is_full_house(dice: list[int]) -> bool:
    """Returns whether one face shows three times, and another twice."""
    # TODO
    return False


def is_small_straight(dice: list[int]) -> bool:
    """Returns whether the dice show four faces in a row, in any order."""
    # TODO
    return False


def is_large_straight(dice: list[int]) -> bool:
    """Returns whether the dice show five faces in a row, in any order."""
    # TODO
    return False


def throw_dice() -> list[int]:
    """Throws five dice."""
    return random.choices([1, 2, 3, 4, 5, 6], k=5)


def main() -> None:
    # TODO: Throw the dice ROLLS times, and count the throws in each category.

    # TODO: Print each count as a percentage.
    pass


if __name__ == "__main__":
    main()
