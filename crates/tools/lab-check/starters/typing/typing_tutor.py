"""A typing tutor. The task is in task.md."""

# TODO: Choose a word of your own.
WORD = "maple"
REQUIRED = 3


def print_heading(heading: str) -> None:
    """Prints a heading in capitals, then a line with a ~ for each character, then a blank line."""
    # TODO: Print the three lines. heading.upper() and len(heading) will help.


def run_tutorial(word: str, required: int) -> int:
    """Asks for a word until it has been right often enough, and returns the number of attempts."""
    # TODO: Ask with input(), and reply to each attempt.
    return 0


def main() -> None:
    print_heading("Typing tutor")
    print(f"Type the word '{WORD}' correctly {REQUIRED} times.")
    attempts = run_tutorial(WORD, REQUIRED)
    print(f"That took {attempts} attempts.")
    print_heading("See you next time")


if __name__ == "__main__":
    main()
