#include "read/text/values.h"

#include "read/numeral.h"

#include <math.h>

#define AROUND_INTEGERS FILLERS "()"

Integers bmz_text_integers(Slice line) {
    Integers found = {0};
    while (slice_size(line = trimmed(line, AROUND_INTEGERS)) > 0) {
        const bool negative = *line.at == '-';
        line.at += negative || *line.at == '+';
        if (found.count == COUNT_OF(found.values) || line.at == line.end || !is_digit(*line.at))
            return (Integers){0};
        int64_t value = 0;
        for (; line.at < line.end && is_digit(*line.at); line.at++)
            value = MIN(value * 10 + (*line.at - '0'), INT64_MAX / 16);
        if (line.at < line.end && !byte_among(*line.at, AROUND_INTEGERS)) return (Integers){0};
        found.values[found.count++] = negative ? -value : value;
    }
    return found;
}

bool bmz_text_is_word(Slice cell, const char *word) {
    if (slice_size(cell) != strlen(word)) return false;
    while (*word && (*cell.at++ | 0x20) == *word) word++;
    return !*word;
}

CostForm bmz_text_cost(Slice cell, double *cost) {
    const size_t size = slice_size(cell);
    if (!bmz_parse_real_with_comma(cell.at, size, cost)) return COST_NONE;
    if (!isfinite(*cost)) return COST_PLAIN;
    const Slice bare = {cell.at + byte_among(*cell.at, "+-"), cell.end};
    const char *comma = memchr(cell.at, ',', size);
    if (!comma) return memchr(cell.at, '.', size) ? COST_POINT : COST_PLAIN;
    const bool grouped = cell.end - comma == 4 && comma > bare.at && comma - bare.at <= 3 && *bare.at != '0';
    return grouped ? COST_AMBIGUOUS : COST_COMMA;
}

/* A point first, or a leading zero, is more likely a run of cells than a number. */
static bool is_whole_number(Slice cell, double *value) {
    if (*cell.at == '.' || (*cell.at == '0' && is_digit(cell.at[1]))) return false;
    return bmz_text_cost(cell, value) && isfinite(*value) && *value == floor(*value);
}

Symbol bmz_text_symbol(Slice cell) {
    if (cell.at == cell.end) return ' ';
    Slice rest = cell;
    const Symbol symbol = take_symbol(&rest);
    if (rest.at == rest.end) return symbol;
    if (bmz_text_is_word(cell, "true")) return '1';
    if (bmz_text_is_word(cell, "false")) return '0';
    double value;
    return is_whole_number(cell, &value) && value >= 0 && value <= 9 ? (Symbol)('0' + (int)value) : NO_SYMBOL;
}

static double number_named(const char *mark) {
    double value;
    return mark && !bmz_text_symbol(slice_of(mark)) && bmz_text_cost(slice_of(mark), &value) ? value : NAN;
}

bmz_status bmz_text_read_named_numbers(Text *text) {
    const bmz_read_options *options = &text->reader->options;
    if (options->walls && !bmz_list_wall_numbers(&text->maze->allocator, options->walls, &text->walls))
        return FAIL_MEMORY(text->error);
    text->start_number = number_named(options->start_mark);
    text->target_number = number_named(options->target_mark);
    text->names_long_number = !isnan(text->start_number) || !isnan(text->target_number);
    for (size_t i = 0; i < text->walls.sorted.count; i++)
        text->names_long_number |= text->walls.sorted.items[i] > 9 || text->walls.sorted.items[i] < 0;
    return BMZ_OK;
}

Symbol bmz_text_lone_symbol(const Text *text, Slice cell) {
    const Symbol symbol = bmz_text_symbol(cell);
    const char *walls = text->reader->options.walls;
    double value;
    if (symbol != NO_SYMBOL || !(walls || text->names_long_number) || !bmz_text_cost(cell, &value))
        return symbol;
    if (bmz_is_wall_number(&text->walls, value)) return WALL_NUMBER;
    if (value == text->start_number) return START_NUMBER;
    if (value == text->target_number) return TARGET_NUMBER;
    return walls && is_whole_number(cell, &value) ? FLOOR_NUMBER : NO_SYMBOL;
}
