// Higher or lower. The task is in task.md.

#include <iostream>
#include <random>

// Prints the reply to one guess, and returns whether the guess was right.
bool guess(int user_guess, int correct_num) {
    // TODO: Compare the two numbers, print one of the three replies, and return true or false.
    return false;
}

int main() {
    std::mt19937 generator(std::random_device{}());
    int secret = std::uniform_int_distribution<int>(-50, 50)(generator);
    bool is_won = false;
    while (!is_won) {
        int number;
        std::cout << "Enter your guess: ";
        if (!(std::cin >> number)) {
            return 1;
        }
        is_won = guess(number, secret);
    }
    return 0;
}
