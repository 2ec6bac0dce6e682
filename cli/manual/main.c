#include "manual/manual.h"

#include <stdbool.h>
#include <stdlib.h>

static bool write_file(const char *path, void (*writer)(FILE *out)) {
    FILE *out = fopen(path, "w");
    if (out) {
        writer(out);
        bool failed = ferror(out);
        if (fclose(out) == 0 && !failed) return true;
    }
    perror(path);
    return false;
}

int main(int argc, char **argv) {
    if (argc != 5) {
        fputs("Usage: bitmaze_manual PAGE_FILE BASH_FILE ZSH_FILE FISH_FILE\n", stderr);
        return EXIT_FAILURE;
    }
    bool written = write_file(argv[1], bmz_cli_write_page) && write_file(argv[2], bmz_cli_write_bash) &&
                   write_file(argv[3], bmz_cli_write_zsh) && write_file(argv[4], bmz_cli_write_fish);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
