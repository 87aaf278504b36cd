// Squares of digits, one inside another. The task is in task.md.

#include <iostream>
#include <sstream>
#include <string>

// Prints the picture, whose outer ring is made of the size.
void draw(int size) {
    // TODO: Loop over the rows, and inside that over the columns.
}

int main() {
    // TODO: Ask for the size until it is valid. Then call draw, or print ERROR.
    // Read a line with std::getline, and its number with a std::istringstream.
    return 0;
}
