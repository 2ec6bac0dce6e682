#include "parsing/spelling.h"

#include "parsing/flags.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_WORD = 32 };

typedef struct guess {
    const char *word;
    size_t length;
    const char *nearest;
    size_t distance;
} guess;

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

static bool same_letter(char typed, char wanted) { return tolower((unsigned char)typed) == wanted; }

/* The fewest letters to add, drop, change, or swap with a neighbour. */
static size_t edit_distance(const char *word, size_t word_length, const char *name, size_t name_length) {
    size_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= word_length; i++) {
        for (size_t j = 0; j <= name_length; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                best = least(edits[i - 1][j], edits[i][j - 1]) + 1;
                best = least(best, edits[i - 1][j - 1] + !same_letter(word[i - 1], name[j - 1]));
            }
            if (i > 1 && j > 1 && same_letter(word[i - 1], name[j - 2]) &&
                same_letter(word[i - 2], name[j - 1]))
                best = least(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    }
    return edits[word_length][name_length];
}

static void consider(guess *best, const char *name) {
    size_t name_length = strlen(name);
    if (best->length == 0 || best->length > LONGEST_WORD || name_length > LONGEST_WORD) return;
    bool abbreviates = strncmp(name, best->word, best->length) == 0;
    size_t distance = abbreviates ? 0 : edit_distance(best->word, best->length, name, name_length);
    if (distance > (name_length + 1) / 3 || (best->nearest && distance >= best->distance)) return;
    best->nearest = name;
    best->distance = distance;
}

const char *bmz_cli_nearest_flag(const char *word) {
    word += strspn(word, "-");
    guess best = {.word = word, .length = strcspn(word, "=")};
    for (cli_flag_id id = 0; id < FLAG_COUNT; id++) consider(&best, bmz_cli_flags[id].name);
    return best.nearest;
}

const char *bmz_cli_nearest_command(const char *word) {
    guess best = {.word = word, .length = strlen(word)};
    for (cli_command_id id = 0; id < COMMAND_COUNT; id++) consider(&best, bmz_cli_commands[id].name);
    return best.nearest;
}
