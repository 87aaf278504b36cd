// The task is in task.md.

#include <iostream>

int main() {
    // TODO: Write the program.
    return 0;
}
