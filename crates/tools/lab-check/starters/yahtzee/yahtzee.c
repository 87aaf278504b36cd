/* The odds of Yahtzee's categories. The task is in task.md. */

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define ROLLS 1000000

/* Returns whether one face shows three times or more. */
bool is_three_of_a_kind(const int dice[5]) {
    /* TODO */
    return false;
}

/* Returns whether one face shows four times or more. */
bool is_four_of_a_kind(const int dice[5]) {
    /* TODO */
    return false;
}

/* Returns whether all five dice show the same face. */
bool is_five_of_a_kind(const int dice[5]) {
    /* TODO */
    return false;
}

/* Returns whether one face shows three times, and another twice. */
bool is_full_house(const int dice[5]) {
    /* TODO */
    return false;
}

/* Returns whether the dice show four faces in a row, in any order. */
bool is_small_straight(const int dice[5]) {
    /* TODO */
    return false;
}

/* Returns whether the dice show five faces in a row, in any order. */
bool is_large_straight(const int dice[5]) {
    /* TODO */
    return false;
}

/* Throws five dice. */
void throw_dice(int dice[5]) {
    for (int i = 0; i < 5; i++) {
        dice[i] = rand() % 6 + 1;
    }
}

int main(void) {
    srand((unsigned) time(NULL));

    /* TODO: Throw the dice ROLLS times, and count the throws in each category. */

    /* TODO: Print each count as a percentage. */
    return 0;
}
