// Explains each rejection, and says goodbye.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>

int main() {
    int size = 0;
    std::string word;
    while (std::cout << "How big, 1 to 9? " && std::cin >> word) {
        size = std::atoi(word.c_str());
        if (size < 0) {
            std::cout << "Negative sizes are not allowed\n";
            return 2;
        }
        if (size >= 1 && size <= 9) break;
        std::cout << word << " will not do.\n";
    }
    for (int row = 1 - size; row < size; row++) {
        for (int column = 1 - size; column < size; column++) {
            std::cout << std::max(std::abs(row), std::abs(column)) + 1;
        }
        std::cout << " \n";
    }
    std::cout << "\n" << size << " squares drawn. Bye!\n";
}
