"""The handout's dialogue, word for word."""


def ask(name: str, most: int, complaint: str) -> int:
    while True:
        try:
            number = int(input(f"Input your desired {name}: "))
        except ValueError:
            print("  Error: please type in an integer.")
            continue
        if number <= most:
            return number
        print(complaint)


length = ask("length", 80, "  Error: Please input an integer no greater than 80.")
width = ask("width", length, "  Error: Please input an integer smaller than the length.")
for row in range(width):
    for column in range(length):
        cross, offset = divmod(column, width)
        if offset == row:
            print("#\\"[cross % 2], end="")
        elif offset == width - 1 - row:
            print("/#"[cross % 2], end="")
        else:
            print(" ", end="")
    print()
