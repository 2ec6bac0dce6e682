#include "read/text/values.h"

#include "read/numeral.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_NUMBER = 64, LONGEST_COST = 400, EXACT_POWER = 22, LARGEST_POWER = 9999 };

int bmz_text_integers(Slice line, int64_t values[2]) {
    int count = 0;
    for (; slice_size(line = trimmed(line, FILLERS)) > 0; count++) {
        const bool negative = *line.at == '-';
        line.at += negative || *line.at == '+';
        if (count == 2 || line.at == line.end || !is_digit(*line.at)) return 0;
        int64_t value = 0;
        for (; line.at < line.end && is_digit(*line.at); line.at++)
            value = MIN(value * 10 + (*line.at - '0'), INT64_MAX / 16);
        if (line.at < line.end && !byte_among(*line.at, FILLERS)) return 0;
        values[count] = negative ? -value : value;
    }
    return count;
}

bool bmz_text_is_word(Slice cell, const char *word) {
    if (slice_size(cell) != strlen(word)) return false;
    while (*word && (*cell.at++ | 0x20) == *word) word++;
    return !*word;
}

static bool is_one_of(Slice cell, const char *const *words) {
    for (; *words; words++)
        if (bmz_text_is_word(cell, *words)) return true;
    return false;
}

/* Correctly rounded. strtod is given no decimal point, so the locale has no say. */
static double value_of(const char *number, Numeral numeral) {
    if (numeral.digits == 0 ||
        (llabs(numeral.digits) < INT64_C(1) << 53 && abs(numeral.exponent) <= EXACT_POWER))
        return bmz_numeral_value(numeral);
    char plain[LONGEST_COST + 32];
    size_t size = 0;
    long power = 0;
    for (bool pointed = false; *number && (*number | 0x20) != 'e'; number++) {
        power -= pointed;
        pointed |= *number == '.';
        if (*number != '.') plain[size++] = *number;
    }
    const long written = *number ? strtol(number + 1, NULL, 10) : 0;
    snprintf(plain + size, sizeof plain - size, "e%ld",
             power + MAX(MIN(written, LARGEST_POWER), -LARGEST_POWER));
    /* Overflow and underflow must not make a wall. */
    const double value = strtod(plain, NULL);
    return copysign(MIN(MAX(fabs(value), DBL_MIN), DBL_MAX), value);
}

CostForm bmz_text_cost(Slice cell, double *cost) {
    static const char *const infinite[] = {"inf", "infinity", "np.inf", "math.inf", NULL};
    static const char *const missing[] = {"nan", "np.nan", "na", "n/a", "#n/a", "null", "none", NULL};
    const size_t size = slice_size(cell);
    if (size == 0 || size > LONGEST_COST) return COST_NONE;
    char number[LONGEST_COST + 1];
    for (size_t i = 0; i < size; i++) number[i] = (char)(cell.at[i] == ',' ? '.' : cell.at[i]);
    number[size] = '\0';
    const Slice bare = {cell.at + byte_among(*cell.at, "+-"), cell.end};
    Numeral numeral;
    if (!bmz_parse_numeral(number, size, &numeral)) {
        if (is_one_of(bare, infinite))
            *cost = *cell.at == '-' ? -INFINITY : INFINITY;
        else if (is_one_of(bare, missing))
            *cost = NAN;
        else
            return COST_NONE;
        return COST_PLAIN;
    }
    *cost = value_of(number, numeral);
    const char *comma = memchr(cell.at, ',', size);
    if (!comma) return memchr(cell.at, '.', size) ? COST_POINT : COST_PLAIN;
    const bool grouped = cell.end - comma == 4 && comma > bare.at && comma - bare.at <= 3 && *bare.at != '0';
    return grouped ? COST_AMBIGUOUS : COST_COMMA;
}

/* A comma inside a cell can only be a decimal one. */
static bool parse_number(Slice cell, Numeral *numeral) {
    char number[LONGEST_NUMBER];
    const size_t size = slice_size(cell);
    if (size > sizeof number) return false;
    for (size_t i = 0; i < size; i++) number[i] = (char)(cell.at[i] == ',' ? '.' : cell.at[i]);
    return bmz_parse_numeral(number, size, numeral);
}

Symbol bmz_text_symbol(Slice cell) {
    if (cell.at == cell.end) return ' ';
    Slice rest = cell;
    const Symbol symbol = take_symbol(&rest);
    if (rest.at == rest.end) return symbol;
    if (bmz_text_is_word(cell, "true")) return '1';
    if (bmz_text_is_word(cell, "false")) return '0';
    Numeral numeral;
    int64_t value;
    /* A point first, or a leading zero, is more likely a run of cells than a number. */
    if (symbol == '.' || (symbol == '0' && is_digit(*rest.at))) return NO_SYMBOL;
    if (!parse_number(cell, &numeral) || !bmz_numeral_whole(numeral, &value)) return NO_SYMBOL;
    return value >= 0 && value <= 9 ? (Symbol)('0' + value) : NO_SYMBOL;
}

bool bmz_text_is_wall_number(const Text *text, Slice cell) {
    const char *walls = text->reader->options.walls;
    if (!walls) return false;
    const Slice given = {walls, walls + strlen(walls)};
    double wall, value;
    return slice_size(given) > 1 && bmz_text_cost(given, &wall) && !bmz_text_symbol(given) &&
           bmz_text_cost(cell, &value) && value == wall;
}

Symbol bmz_text_lone_symbol(const Text *text, Slice cell) {
    const Symbol symbol = bmz_text_symbol(cell);
    if (symbol == NO_SYMBOL) return bmz_text_is_wall_number(text, cell) ? WALL_NUMBER : NO_SYMBOL;
    return symbol;
}
