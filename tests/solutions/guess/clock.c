/* Never flushes, and seeds from the clock before every game. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void ask(const char *prompt, char line[100]) {
    printf("%s", prompt);
    if (!fgets(line, 100, stdin)) exit(1);
}

int main(void) {
    char line[100];
    printf("Welcome to the guessing game.\n");
    do {
        srand(time(NULL));
        int secret = rand() % 100 + 1, guess = 0, tries = 0;
        while (guess != secret) {
            ask("Guess (1-100): ", line);
            if (sscanf(line, "%d", &guess) != 1) continue;
            tries++;
            if (guess != secret) printf(guess > secret ? "Too big. " : "Too small. ");
        }
        printf("You got it on try %d.\n", tries);
        do {
            ask("Again? ", line);
        } while (strlen(line) != 2 || !strchr("YyNn", line[0]));
    } while (strchr("Yy", line[0]));
    return 0;
}
