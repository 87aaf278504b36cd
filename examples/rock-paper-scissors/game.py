"""Plays one round of rock, paper, scissors."""

import random

MOVES = {"r": "rock", "p": "paper", "s": "scissors"}
BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}


def ask_for_move() -> str:
    """Ask until the answer is a move's letter, and return that move."""
    while True:
        letter = input("Your move (r, p or s): ").strip().lower()
        if letter in MOVES:
            return MOVES[letter]
        print("That move is invalid.")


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
