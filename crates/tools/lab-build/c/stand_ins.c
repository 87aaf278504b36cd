/* Stands in for the functions of the C library that confinement would make fail. */

#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Opens a file with no name in TMPDIR. The library's own always uses /tmp. */
FILE *tmpfile(void) {
    const char *folder = getenv("TMPDIR");
    char *path;
    if (asprintf(&path, "%s/tmpXXXXXX", folder ? folder : ".") < 0) return NULL;
    int file = mkstemp(path);
    if (file >= 0) unlink(path);
    free(path);
    return file >= 0 ? fdopen(file, "w+") : NULL;
}

FILE *tmpfile64(void) {
    return tmpfile();
}

/* Gives an unused name in the current folder, since the path of TMPDIR would be too long. */
char *tmpnam(char name[L_tmpnam]) {
    static char shared[L_tmpnam];
    if (!name) name = shared;
    int file = mkstemp(strcpy(name, "./tmpXXXXXX"));
    if (file < 0) return NULL;
    close(file);
    unlink(name);
    return name;
}

/* Renames a file. If a move to another folder is denied, mv copies the file and removes it. */
int rename(const char *from, const char *to) {
    if (renameat(AT_FDCWD, from, AT_FDCWD, to) == 0) return 0;
    if (errno != EXDEV) return -1;

    char *command[] = {"mv", "-fT", "--", (char *)from, (char *)to, NULL};
    pid_t child;
    int status;
    int has_started = posix_spawnp(&child, "mv", NULL, NULL, command, environ) == 0;
    if (has_started && waitpid(child, &status, 0) == child && status == 0) return 0;
    errno = EXDEV;
    return -1;
}
