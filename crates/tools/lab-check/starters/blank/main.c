/* The task is in task.md. */

#include <stdio.h>

int main(void) {
    /* TODO: Write the program. */
    return 0;
}
