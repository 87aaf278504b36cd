// A typing tutor. The task is in task.md.

#include <cctype>
#include <iostream>
#include <string>

// Prints a heading in capitals, then a line with one ~ for each character, then a blank line.
void print_heading(const std::string &heading) {
    // TODO: Print the three lines. std::toupper and heading.size() will help.
}

// Asks for a word until it has been right often enough, and returns the number of attempts.
int run_tutorial(const std::string &word, int required) {
    // TODO: Ask, read an attempt with std::getline, and reply.
    return 0;
}

int main() {
    // TODO: Choose a word of your own.
    const std::string word = "maple";
    const int required = 3;

    print_heading("Typing tutor");
    std::cout << "Type the word '" << word << "' correctly " << required << " times.\n";
    int attempts = run_tutorial(word, required);
    std::cout << "That took " << attempts << " attempts.\n";
    print_heading("See you next time");
    return 0;
}
