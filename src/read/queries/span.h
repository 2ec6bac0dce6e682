/* A part of a line. */
#ifndef BMZ_READ_QUERIES_SPAN_H
#define BMZ_READ_QUERIES_SPAN_H

#include <stdbool.h>
#include <string.h>

typedef struct Span {
    const char *text;
    size_t length;
} Span;

/* Whether the text is that lower-case word, in either case. */
static inline bool span_is(Span span, const char *word) {
    if (span.length != strlen(word)) return false;
    for (size_t i = 0; i < span.length; i++)
        if ((span.text[i] | 0x20) != word[i]) return false;
    return true;
}

#endif
