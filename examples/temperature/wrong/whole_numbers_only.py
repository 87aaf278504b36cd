"""Faulty: `int` crashes on a temperature with decimals."""

FREEZING_POINT = 0
BOILING_POINT = 100


def to_celsius(fahrenheit: float) -> float:
    """Convert degrees Fahrenheit to degrees Celsius."""
    return (fahrenheit - 32) * 5 / 9


def state_of_water(celsius: float) -> str:
    """Name what water is at this temperature."""
    if celsius <= FREEZING_POINT:
        return "ice"
    if celsius >= BOILING_POINT:
        return "steam"
    return "liquid"


def main() -> None:
    """Ask for one temperature, and report on it."""
    fahrenheit = int(input("Degrees Fahrenheit: "))
    celsius = to_celsius(fahrenheit)
    print(f"That is {celsius:.1f} degrees Celsius.")
    print(f"Water is {state_of_water(celsius)}.")


if __name__ == "__main__":
    main()
