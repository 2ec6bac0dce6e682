/* A window onto a stream of bytes. Readers look ahead as far as they need, then consume. */
#ifndef BMZ_READ_INPUT_H
#define BMZ_READ_INPUT_H

#include <bitmaze/read.h>

#include "base/error.h"
#include "base/memory.h"

typedef struct Input {
    bmz_allocator allocator;
    const bmz_progress *progress;
    bmz_source source; /* `data` moves on as it is read */
    bool owns_descriptor;
    Bytes buffer; /* followed by KERNEL_OVERREAD zeros */
    size_t consumed;
    uint64_t line; /* of the first byte not consumed */
    uint64_t bytes_read;
    bool ended;
    /* A failed read looks like the end of the input. bmz_input_outcome then puts the real cause first. */
    bmz_status failure;
    int system_code;
} Input;

enum { END_OF_INPUT = -1 };

/* Room for the longest row in characters of four bytes. */
#define LONGEST_TEXT_LINE ((size_t)4 * BMZ_MAX_SIDE + 1024)

bmz_status bmz_input_open(Input *input, const bmz_source *source, const bmz_allocator *allocator,
                          const bmz_progress *progress, bmz_error *error);
void bmz_input_close(Input *input);

/* The bytes at hand. Any call that reads may move them. */
static inline const char *input_bytes(const Input *input) { return input->buffer.items + input->consumed; }
static inline size_t input_count(const Input *input) { return input->buffer.count - input->consumed; }

/* Reads at least one more byte, unless the input has ended. */
bool bmz_input_more(Input *input);

/* The byte that far ahead, or END_OF_INPUT. */
static inline int input_peek(Input *input, size_t ahead) {
    while (ahead >= input_count(input))
        if (!bmz_input_more(input)) return END_OF_INPUT;
    return (unsigned char)input_bytes(input)[ahead];
}

/* Whether that text stands so far ahead. It reads no further than the first byte that differs. */
static inline bool input_has(Input *input, size_t ahead, const char *text) {
    while (*text && input_peek(input, ahead++) == (unsigned char)*text) text++;
    return !*text;
}

/* Whether so many bytes, 1 or more, are left. A pipe has to be read that far. */
bool bmz_input_holds(Input *input, size_t count);

static inline bool is_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
static inline bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }

/* Looks past white space from `ahead` on, adding the line ends to `*line`. Lines end in LF, CRLF or CR.
 * It gives up on a line that is too long, and after more lines than any maze has. */
size_t bmz_input_past_space(Input *input, size_t ahead, uint64_t *line);

/* The bytes from `ahead` up to white space, but no more than `limit`. They are then all at hand. */
size_t bmz_input_word_length(Input *input, size_t ahead, size_t limit);

/* Whether the byte that far ahead, or the end, can be had within that time. */
bool bmz_input_arrives(Input *input, size_t ahead, int milliseconds);

/* Puts bytes back in front of those at hand. They must not lie in the input's own buffer. */
bool bmz_input_unread(Input *input, const char *bytes, size_t count);

/* `status`, unless a read failed on the way to it. */
bmz_status bmz_input_outcome(const Input *input, bmz_status status, bmz_error *error);

#endif
