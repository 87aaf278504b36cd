import random
import sys
from pathlib import Path


def price(item: str) -> float | None:
    for line in Path("prices.txt").read_text().splitlines():
        name, amount = line.split()
        if name == item:
            return float(amount)
    return None


def add_up() -> None:
    prices = []
    try:
        while item := input("Item: "):
            amount = price(item)
            if amount is None:
                print("Not sold here.")
            else:
                prices.append(amount)
    except EOFError:
        print()
    total, count = sum(prices), len(prices)
    verdict = "Expensive, grade A+" if total > 100 else "Cheap, grade B"
    print(f"{{{count} items}}: {total}, or {total / count} each, in 1 bags. {verdict}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["draw", label]:
            print(f"+---+\n\n {label}")
        case ["toss"]:
            input("Ready? ")
            print(random.choice(["heads", "tails"]))
        case ["roll"]:
            print(random.randint(1, 6))
        case _:
            add_up()
