/* The numbers and words of a route's text, without their punctuation. */
#ifndef BITMAZE_CLI_READING_WORDS_H
#define BITMAZE_CLI_READING_WORDS_H

#include <bitmaze/core.h>

typedef struct cli_word {
    const char *text;
    size_t size;
    bool number;
    bool leads; /* a group: a line, the inside of brackets, or a ROW,COL that stands between spaces */
} cli_word;

typedef struct cli_words {
    char *text; /* the whole file, less its byte order mark */
    cli_word *items;
    size_t count, capacity;
} cli_words;

/* A path of "-" is standard input. Free the words even if this fails. */
bmz_status bmz_cli_load_words(const char *path, cli_words *words, bmz_error *error);
void bmz_cli_free_words(cli_words *words);

/* Adds the words of a part of the text. */
bmz_status bmz_cli_split_words(cli_words *words, const char *at, const char *end, bmz_error *error);

/* Returns BMZ_ERROR_INPUT, with the line and column of a place in the text. */
bmz_status bmz_cli_refuse_at(const cli_words *words, const char *at, const char *cause, bmz_error *error);

#endif
