// Two strands wound round each other. The task is in task.md.

#include <iostream>
#include <sstream>
#include <string>

// Prints the picture: as many rows as the width, each as long as the length.
void draw(int length, int width) {
    // TODO: Loop over the rows, and inside that over the columns.
}

int main() {
    // TODO: Ask for the length and then the width, until each is valid. Then call draw.
    // Read a line with std::getline, and its number with a std::istringstream.
    return 0;
}
