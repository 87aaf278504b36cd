/* A typing tutor. The task is in task.md. */

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* TODO: Choose a word of your own. */
#define WORD "maple"
#define REQUIRED 3

/* Prints a heading in capitals, then a line with one ~ for each character, then a blank line. */
void print_heading(const char *heading) {
    /* TODO: Print the three lines. toupper and strlen will help. */
}

/* Asks for a word until it has been right often enough, and returns the number of attempts. */
int run_tutorial(const char *word, int required) {
    /* TODO: Ask, read an attempt with fgets, and reply. Remove its newline, and compare with strcmp. */
    return 0;
}

int main(void) {
    print_heading("Typing tutor");
    printf("Type the word '%s' correctly %d times.\n", WORD, REQUIRED);
    int attempts = run_tutorial(WORD, REQUIRED);
    printf("That took %d attempts.\n", attempts);
    print_heading("See you next time");
    return 0;
}
