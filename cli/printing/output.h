/* A buffered writer. A failed write is remembered and what follows it is dropped, so callers check once. */
#ifndef BITMAZE_CLI_PRINTING_OUTPUT_H
#define BITMAZE_CLI_PRINTING_OUTPUT_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { OUTPUT_CAPACITY = 1 << 16, INTEGER_WIDTH = 20 };

typedef struct cli_output {
    int descriptor;
    int failure; /* errno of the first failed write, or 0 */
    size_t used;
    char buffer[OUTPUT_CAPACITY];
} cli_output;

cli_output *bmz_cli_stdout(void);

/* Where both streams lead to one place this is the writer of standard output, which keeps lines in order. */
cli_output *bmz_cli_stderr(void);

/* Keeps hold of standard output, for a command that prints its answer while -o takes a drawing. */
void bmz_cli_displace_stdout(int descriptor);

/* The writer of what was standard output, or NULL if that has not been displaced. */
cli_output *bmz_cli_displaced_stdout(void);

void bmz_cli_flush(cli_output *out);
void bmz_cli_flush_streams(void);

/* A large block is written from where it lies, with no copy. */
void bmz_cli_put_bytes(cli_output *out, const char *bytes, size_t count);

/* Whole numbers print as such, others with 8 decimals or, where those would all be zeros, 8 after the zeros.
 */
void bmz_cli_put_number(cli_output *out, double value);

/* Adds the quotes. `text` must be valid UTF-8. */
void bmz_cli_put_json_string(cli_output *out, const char *text);

/* Writes at most INTEGER_WIDTH digits, and returns their end. */
char *bmz_cli_format_integer(char *at, uint64_t value);

/* Room for `count` bytes, at most OUTPUT_CAPACITY. Hand the end of what was written to output_commit. */
static inline char *output_reserve(cli_output *out, size_t count) {
    if (OUTPUT_CAPACITY - out->used < count) bmz_cli_flush(out);
    return out->buffer + out->used;
}

static inline void output_commit(cli_output *out, const char *end) {
    out->used = (size_t)(end - out->buffer);
}

static inline void put_char(cli_output *out, char c) {
    *output_reserve(out, 1) = c;
    out->used++;
}

static inline void put_text(cli_output *out, const char *text) { bmz_cli_put_bytes(out, text, strlen(text)); }

static inline void put_integer(cli_output *out, uint64_t value) {
    output_commit(out, bmz_cli_format_integer(output_reserve(out, INTEGER_WIDTH), value));
}

#endif
