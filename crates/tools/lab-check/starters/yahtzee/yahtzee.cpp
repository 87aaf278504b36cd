// The odds of Yahtzee's categories. The task is in task.md.

#include <array>
#include <iostream>
#include <random>

using Dice = std::array<int, 5>;

const int ROLLS = 1000000;

// Returns whether one face shows three times or more.
bool is_three_of_a_kind(const Dice &dice) {
    // TODO
    return false;
}

// Returns whether one face shows four times or more.
bool is_four_of_a_kind(const Dice &dice) {
    // TODO
    return false;
}

// Returns whether all five dice show the same face.
bool is_five_of_a_kind(const Dice &dice) {
    // TODO
    return false;
}

// Returns whether one face shows three times, and another twice.
bool is_full_house(const Dice &dice) {
    // TODO
    return false;
}

// Returns whether the dice show four faces in a row, in any order.
bool is_small_straight(const Dice &dice) {
    // TODO
    return false;
}

// Returns whether the dice show five faces in a row, in any order.
bool is_large_straight(const Dice &dice) {
    // TODO
    return false;
}

// Throws five dice.
Dice throw_dice() {
    static std::mt19937 generator(std::random_device{}());
    std::uniform_int_distribution<int> faces(1, 6);
    Dice dice;
    for (int &die : dice) {
        die = faces(generator);
    }
    return dice;
}

int main() {
    // TODO: Throw the dice ROLLS times, and count the throws in each category.

    // TODO: Print each count as a percentage.
    return 0;
}
