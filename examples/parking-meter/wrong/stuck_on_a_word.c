/* Faulty: `scanf` leaves a word unread, and so finds it again for ever. */

#include <stdbool.h>
#include <stdio.h>

#define PRICE 65

/* Tells whether the meter takes a coin of this value. */
static bool is_coin(int cents) {
    return cents == 5 || cents == 10 || cents == 25;
}

int main(void) {
    int paid = 0;
    while (paid < PRICE) {
        printf("Due: %d\n", PRICE - paid);
        printf("Coin: ");

        int cents = 0;
        if (scanf("%d", &cents) == EOF) {
            printf("\nYour refund is %d cents.\n", paid);
            return 0;
        }

        if (is_coin(cents)) {
            paid += cents;
        } else {
            printf("That coin is refused.\n");
        }
    }
    printf("Your change is %d cents.\n", paid - PRICE);
    return 0;
}
