"""Two strands wound round each other. The task is in task.md."""


def draw(length: int, width: int) -> None:
    """Prints the picture: as many rows as the width, each as long as the length."""
    # TODO: Loop over the rows, and inside that over the columns.


def main() -> None:
    # TODO: Ask for the length and then the width, until each is valid. Then call draw.
    # int() raises a ValueError if it gets no integer.
    pass


if __name__ == "__main__":
    main()
