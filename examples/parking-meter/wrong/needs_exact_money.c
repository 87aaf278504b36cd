/* Faulty: `!=` keeps the loop going once too much has been paid. */

#include <stdbool.h>
#include <stdio.h>

#define PRICE 65

/* Returns the number on a line, or 0 if the line is anything but one number. */
static int parse_cents(const char *line) {
    int cents;
    char extra;
    if (sscanf(line, "%9d %c", &cents, &extra) != 1) {
        return 0;
    }
    return cents;
}

/* Tells whether the meter takes a coin of this value. */
static bool is_coin(int cents) {
    return cents == 5 || cents == 10 || cents == 25;
}

int main(void) {
    int paid = 0;
    while (paid != PRICE) {
        printf("Due: %d\n", PRICE - paid);
        printf("Coin: ");

        /* Reading a whole line leaves no bad input behind for the next turn. */
        char line[256];
        if (fgets(line, sizeof line, stdin) == NULL) {
            printf("\nYour refund is %d cents.\n", paid);
            return 0;
        }

        int cents = parse_cents(line);
        if (is_coin(cents)) {
            paid += cents;
        } else {
            printf("That coin is refused.\n");
        }
    }
    printf("Your change is %d cents.\n", paid - PRICE);
    return 0;
}
