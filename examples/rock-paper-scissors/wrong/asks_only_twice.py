"""Faulty: an `if` stands where a loop should, so a second bad move crashes it."""

import random

MOVES = {"r": "rock", "p": "paper", "s": "scissors"}
BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}


def ask_for_move() -> str:
    """Ask until the answer is a move's letter, and return that move."""
    letter = input("Your move (r, p or s): ").strip().lower()
    if letter not in MOVES:
        print("That move is invalid.")
        letter = input("Your move (r, p or s): ").strip().lower()
    return MOVES[letter]


def describe_result(user: str, computer: str) -> str:
    """Say how the round went for the user."""
    if user == computer:
        return "It is a tie."
    if BEATS[user] == computer:
        return "You win."
    return "You lose."


def main() -> None:
    """Play the round."""
    user = ask_for_move()
    computer = random.choice(list(MOVES.values()))
    print(f"The computer plays {computer}.")
    print(describe_result(user, computer))


if __name__ == "__main__":
    main()
