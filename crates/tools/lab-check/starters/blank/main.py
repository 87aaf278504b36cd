"""The task is in task.md."""


def main() -> None:
    # TODO: Write the program.
    pass


if __name__ == "__main__":
    main()
