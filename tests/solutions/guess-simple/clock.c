/* Never flushes, and has the same secret for a whole second. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand(time(NULL));
    int secret = rand() % 101 - 50, guess;
    while (printf("-50 to 50> "), scanf("%d", &guess) == 1 && guess != secret) {
        puts(guess > secret ? "Lower!" : "Higher!");
    }
    puts("That's it!");
    return 0;
}
