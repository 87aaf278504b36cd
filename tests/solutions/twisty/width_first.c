/* Never flushes, has the range inside its prompts, and asks for the width first. */
#include <stdio.h>
#include <stdlib.h>

static int ask(const char *prompt) {
    char line[100];
    int number = 0;
    do {
        printf("%s (1-80): ", prompt);
        if (!fgets(line, sizeof line, stdin)) exit(1);
    } while (sscanf(line, "%d", &number) != 1 || number < 1 || number > 80);
    return number;
}

int main(void) {
    int width = ask("Width"), length = ask("Length");
    while (width > length) width = ask("That is more than the length. Width");
    for (int i = 0; i < width * length; i++) {
        int row = i / length, phase = i % length % (2 * width);
        int hash = phase < width ? phase : 2 * width - 1 - phase;
        if (phase >= width && row == width - 1 - hash) {
            putchar('\\');
        } else {
            putchar(row == hash ? '#' : row == width - 1 - hash ? '/' : ' ');
        }
        if (i % length == length - 1) putchar('\n');
    }
    return 0;
}
