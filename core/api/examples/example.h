/* What the examples share. */
#ifndef EXAMPLE_H
#define EXAMPLE_H

#define _POSIX_C_SOURCE 200809L

#include <lanesmith/lanesmith.h>
#include <stdio.h>
#include <stdlib.h>

static void check(ls_status status) {
    if (status >= LS_BAD_ARGUMENT) {
        fprintf(stderr, "%s\n", ls_last_error());
        exit(2);
    }
}

static char* read_file(const char* path, size_t* size) {
    FILE* file = fopen(path, "rb");
    char* bytes = NULL;
    size_t room = 0;
    const ssize_t length = file ? getdelim(&bytes, &room, '\0', file) : -1;
    if (length < 0) {
        perror(path);
        exit(2);
    }
    fclose(file);
    *size = (size_t)length;
    return bytes;
}

#endif
