// A guessing game. The task is in task.md.

#include <iostream>
#include <random>
#include <sstream>
#include <string>

// Plays one game.
void play(int secret) {
    // TODO: Ask for guesses until one is right.
    // Read a line with std::getline, and its number with a std::istringstream.

    // TODO: Say how many tries it took.
}

int main() {
    std::mt19937 generator(std::random_device{}());
    std::uniform_int_distribution<int> secrets(1, 100);

    // TODO: Print the introduction.
    play(secrets(generator));
    // TODO: Offer another game.
    return 0;
}
