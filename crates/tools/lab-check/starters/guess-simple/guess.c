/* Higher or lower. The task is in task.md. */

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* Prints the reply to one guess, and returns whether the guess was right. */
bool guess(int user_guess, int correct_num) {
    /* TODO: Compare the two numbers, print one of the three replies, and return true or false. */
    return false;
}

int main(void) {
    srand((unsigned) time(NULL));
    int secret = rand() % 101 - 50;
    bool is_won = false;
    while (!is_won) {
        int number;
        printf("Enter your guess: ");
        if (scanf("%d", &number) != 1) {
            return 1;
        }
        is_won = guess(number, secret);
    }
    return 0;
}
