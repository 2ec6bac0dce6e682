/* A stretch of UTF-8, and the symbols in it. */
#ifndef BMZ_READ_TEXT_SLICE_H
#define BMZ_READ_TEXT_SLICE_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct Slice {
    const char *at, *end;
} Slice;

/* A symbol is a code point. An empty cell is a space. */
typedef uint32_t Symbol;
enum { NO_SYMBOL = 0 };

/* Numbers outside 0 to 9, by the option that names them. */
enum { WALL_NUMBER = 0x110000, START_NUMBER, TARGET_NUMBER, FLOOR_NUMBER };

static inline size_t slice_size(Slice slice) { return (size_t)(slice.end - slice.at); }
static inline bool is_among(Symbol symbol, const char *set) {
    return symbol && symbol < 0x80 && strchr(set, (int)symbol);
}
static inline bool byte_among(char byte, const char *set) { return is_among((uint8_t)byte, set); }

static inline Slice trimmed(Slice slice, const char *set) {
    while (slice.at < slice.end && byte_among(*slice.at, set)) slice.at++;
    while (slice.at < slice.end && byte_among(slice.end[-1], set)) slice.end--;
    return slice;
}

#define MARK_LETTERS "STEGFABstegfab"
#define DIGITS "0123456789"
#define BLANKS " \t"
#define FILLERS " \t,;\""

static inline bool is_mark_letter(Symbol symbol) { return is_among(symbol, MARK_LETTERS); }

static inline bool line_has(Slice line, const char *set) {
    while (line.at < line.end && !byte_among(*line.at, set)) line.at++;
    return line.at < line.end;
}

static inline size_t word_count(Slice line) {
    size_t count = 0;
    for (const char *at = line.at; at < line.end; at++)
        count += !byte_among(*at, FILLERS) && (at == line.at || byte_among(at[-1], FILLERS));
    return count;
}

static inline size_t symbol_count(Slice slice) {
    size_t count = 0;
    for (; slice.at < slice.end; slice.at++) count += (*slice.at & 0xc0) != 0x80;
    return count;
}

/* The slice must not be empty. */
static inline Symbol take_symbol(Slice *slice) {
    Symbol symbol = (uint8_t)*slice->at++;
    if (symbol < 0x80) return symbol;
    symbol &= symbol < 0xe0 ? 0x1f : symbol < 0xf0 ? 0x0f : 0x07;
    while (slice->at < slice->end && (*slice->at & 0xc0) == 0x80)
        symbol = symbol << 6 | ((uint8_t)*slice->at++ & 0x3f);
    return symbol;
}

/* Full-width forms count as their ASCII twins, and unusual spaces as spaces. */
static inline Symbol folded(Symbol symbol) {
    if (symbol >= 0xff01 && symbol <= 0xff5e) return symbol - 0xff01 + '!';
    return symbol == 0x3000 || symbol == 0xa0 || symbol == 0x202f || symbol == 0x2007 ? ' ' : symbol;
}

static inline Slice slice_of(const char *string) { return (Slice){string, string + strlen(string)}; }

/* The first symbol of an option, which may be NULL. */
static inline Symbol first_of(const char *option) {
    return option && *option ? folded(take_symbol(&(Slice){option, option + strlen(option)})) : NO_SYMBOL;
}

#endif
