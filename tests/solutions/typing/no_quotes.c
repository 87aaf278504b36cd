/* Never flushes, has other wording, and puts no quotes round its word. */
#include <stdio.h>
#include <string.h>

int main(void) {
    char word[100];
    int attempts = 0, left = 4;
    printf("KEYBOARD GYM\n~~~~~~~~~~~~\n\n");
    while (left > 0) {
        printf("Please type banana: ");
        if (scanf("%99s", word) != 1) return 1;
        attempts++;
        if (strcmp(word, "banana") == 0) {
            printf("Nice, %d to go\n", --left);
        } else {
            printf("Oops\n");
        }
    }
    printf("Tries: %d\nBYE\n~~~\n\n", attempts);
    return 0;
}
