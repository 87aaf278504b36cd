/* Prints the same figures for a whole second. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    const char *names[] = {"Three of a kind", "Four of a kind", "Five of a kind",
                           "Full house",      "Small straight", "Large straight"};
    int totals[6] = {0};
    srand(time(NULL));
    for (int i = 0; i < 1000000; i++) {
        int counts[7] = {0}, most = 0, faces = 0, run = 0, longest = 0;
        for (int die = 0; die < 5; die++) counts[rand() % 6 + 1]++;
        for (int face = 1; face <= 6; face++) {
            run = counts[face] > 0 ? run + 1 : 0;
            faces += counts[face] > 0;
            if (counts[face] > most) most = counts[face];
            if (run > longest) longest = run;
        }
        totals[0] += most >= 3;
        totals[1] += most >= 4;
        totals[2] += most == 5;
        totals[3] += most == 3 && faces == 2;
        totals[4] += longest >= 4;
        totals[5] += longest == 5;
    }
    for (int i = 0; i < 6; i++) printf("%s: %.4f%%\n", names[i], totals[i] / 10000.0);
    return 0;
}
