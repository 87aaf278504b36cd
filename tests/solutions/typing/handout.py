"""The handout's tutorial, with no step before it."""


def print_heading(text: str) -> None:
    print(text.upper())
    print("~" * len(text))
    print()


print_heading("Typing tutor")
print("Type the word correctly 3 times.")
attempts = correct = 0
while correct < 3:
    attempt = input("Type 'Fred': ")
    attempts += 1
    if attempt == "Fred":
        print("Correct!")
        correct += 1
    else:
        print("Try again")
print(f"You needed {attempts} attempts.")
print_heading("Goodbye")
