/* The cost that each cell of a table stands for. */
#include "read/numeral.h"
#include "read/text/roles.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_COST = 400, SHOWN_BYTES = 24, EXACT_POWER = 22, LARGEST_POWER = 9999 };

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

typedef struct Filling {
    Text *text;
    Census census;
    bool seen[COST_AMBIGUOUS + 1];
} Filling;

static bmz_status fail_cell(const Text *text, bmz_cell at, Slice cell, const char *fault) {
    return FAIL_AT(text->error, text->lines.items[at.row].number, 0, "cell %d,%d, '%.*s', %s", at.row, at.col,
                   (int)MIN(slice_size(cell), SHOWN_BYTES), cell.at, fault);
}

static bmz_status read_cell(Filling *filling, bmz_cell at, Slice cell, double *cost) {
    const Text *text = filling->text;
    bmz_maze *maze = text->maze;
    const Symbol symbol = bmz_text_lone_symbol(text, cell);
    const Role role = entry_of(&filling->census, symbol)->role;
    const bool in_doubt =
        (maze->start_doubt.line || maze->target_doubt.line) && is_among(symbol, MARK_LETTERS);
    if (role == ROLE_START) maze->start = at, maze->start_marks++;
    if (role == ROLE_TARGET && !LIST_PUSH(&maze->allocator, &maze->targets, at))
        return FAIL_MEMORY(text->error);
    *cost = role != ROLE_WALL;
    if (role == ROLE_WALL || role == ROLE_START || role == ROLE_TARGET || in_doubt) return BMZ_OK;
    if (slice_size(cell) == 0) return fail_cell(text, at, cell, "is empty; write 0 or inf for a wall");
    const CostForm form = bmz_text_cost(cell, cost);
    filling->seen[form] = true;
    if (form == COST_NONE)
        return fail_cell(text, at, cell, "is not a cost: that is a number, inf, # or a mark");
    if (form == COST_AMBIGUOUS)
        return fail_cell(text, at, cell, "is ambiguous: write it with a decimal point, or without its comma");
    if (filling->seen[COST_POINT] && filling->seen[COST_COMMA])
        return fail_cell(text, at, cell,
                         "is ambiguous: the table has both decimal points and decimal commas");
    return BMZ_OK;
}

static bmz_status fill_rows(Filling *filling, double *costs) {
    const Text *text = filling->text;
    for (bmz_cell at = {0, 0}; (size_t)at.row < text->lines.count; at.row++) {
        CellCursor cursor = bmz_text_cells(text, (size_t)at.row);
        Slice cell;
        for (at.col = 0; (size_t)at.col < text->cols && bmz_text_next_cell(&cursor, &cell); at.col++)
            TRY(read_cell(filling, at, cell, &costs[at.col]));
        const bmz_status status =
            bmz_grid_put_costs(text->maze->grid, at.row, costs, text->reader->row.items, text->error);
        if (status == BMZ_OK) continue;
        if (status != BMZ_ERROR_ARGUMENT) return status;
        if (text->error) {
            text->error->status = BMZ_ERROR_INPUT;
            text->error->line = text->lines.items[at.row].number;
            text->error->column = 0;
        }
        return BMZ_ERROR_INPUT;
    }
    return BMZ_OK;
}

bmz_status bmz_text_fill_costs(Text *text) {
    const bmz_allocator *allocator = &text->maze->allocator;
    Filling filling = {.text = text};
    TRY(bmz_text_roles_among_costs(text, &filling.census));
    if (!LIST_RESERVE(allocator, &text->reader->row, row_words(text->cols))) return FAIL_MEMORY(text->error);
    double *costs = allocate(allocator, text->cols * sizeof *costs);
    if (!costs) return FAIL_MEMORY(text->error);
    const bmz_status status = fill_rows(&filling, costs);
    bmz_release(allocator, costs);
    return status;
}
