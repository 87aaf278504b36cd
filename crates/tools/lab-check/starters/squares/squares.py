"""Squares of digits, one inside another. The task is in task.md."""


def draw(size: int) -> None:
    """Prints the picture, whose outer ring is made of the size."""
    # TODO: Loop over the rows, and inside that over the columns.


def main() -> None:
    # TODO: Ask for the size until it is valid. Then call draw, or print ERROR.
    # int() raises a ValueError if it gets no integer.
    pass


if __name__ == "__main__":
    main()
