/* A guessing game. The task is in task.md. */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* Plays one game. */
void play(int secret) {
    /* TODO: Ask for guesses until one is right. Read a line with fgets, and its number with sscanf. */

    /* TODO: Say how many tries it took. */
}

int main(void) {
    srand((unsigned) time(NULL));

    /* TODO: Print the introduction. */
    play(rand() % 100 + 1);
    /* TODO: Offer another game. */
    return 0;
}
