#include "search/problem/values.h"

#include "base/doubles.h"

#include <stdlib.h>

static int compare_ends(const void *first, const void *second) {
    const ValuedEnd *a = first, *b = second;
    if (!same_cell(a->cell, b->cell)) return reading_order(a->cell) < reading_order(b->cell) ? -1 : 1;
    if (a->value != b->value) return a->value < b->value ? -1 : 1;
    return (a->place > b->place) - (a->place < b->place);
}

bool bmz_list_values(const bmz_allocator *allocator, Ends ends, const double *values, ValuedEnds *list) {
    if (!LIST_RESERVE(allocator, list, ends.count)) return false;
    for (list->count = 0; list->count < ends.count; list->count++)
        list->items[list->count] =
            (ValuedEnd){ends.cells[list->count], values ? values[list->count] : 0, list->count};
    if (ends.count > 1) qsort(list->items, ends.count, sizeof *list->items, compare_ends);
    return true;
}

const ValuedEnd *bmz_find_value(const ValuedEnds *list, bmz_cell cell) {
    size_t first = 0;
    for (size_t end = list->count; first < end;) {
        const size_t middle = first + (end - first) / 2;
        if (reading_order(list->items[middle].cell) < reading_order(cell))
            first = middle + 1;
        else
            end = middle;
    }
    return first < list->count && same_cell(list->items[first].cell, cell) ? &list->items[first] : NULL;
}

static inline bool is_allowed(double value, bool signed_field) {
    return (value >= (signed_field ? -BMZ_MAX_VALUE : 0)) & (value <= BMZ_MAX_VALUE);
}

static bmz_status refuse(const bmz_grid *grid, const char *role, bmz_cell cell, double value,
                         bmz_error *error) {
    return FAIL(
        error, BMZ_ERROR_ARGUMENT, "the value of the %s %s is %s", role, bmz_name_cell(grid, cell).text,
        isnan(value)   ? "NaN"
        : isinf(value) ? value < 0 ? "-inf" : "inf, which only --initial takes, for a cell with no value"
        : fabs(value) > BMZ_MAX_VALUE
            ? "past the limit of 1e30"
            : "below 0, which only a field allows, of real distances with --unreached inf");
}

bmz_status bmz_check_values(const bmz_grid *grid, Ends ends, const double *values, const char *role,
                            bool signed_field, bmz_error *error) {
    for (size_t i = 0; values && i < ends.count; i++)
        if (!is_allowed(values[i], signed_field)) return refuse(grid, role, ends.cells[i], values[i], error);
    return BMZ_OK;
}

static inline Verdicts where_allowed(Doubles values, double least) {
    return WHERE(values >= least) & (WHERE(values <= BMZ_MAX_VALUE) | WHERE(values == INFINITY));
}

static bool are_plainly_allowed(const double *values, size_t count, double least) {
    Verdicts allowed = where_allowed(all_doubles(values[count - 1]), least);
    for (size_t i = 0; i + DOUBLES <= count; i += DOUBLES)
        allowed &= where_allowed(doubles_at(values + i), least);
    return sum_of_lanes(allowed) == -DOUBLES;
}

bmz_status bmz_check_initial(const bmz_grid *grid, const Tile *floor, const double *initial,
                             bool signed_field, bmz_error *error) {
    for (bmz_cell cell = {0, 0}; cell.row < grid->rows; cell.row++, initial += grid->cols) {
        if (are_plainly_allowed(initial, (size_t)grid->cols, signed_field ? -BMZ_MAX_VALUE : 0)) continue;
        for (cell.col = 0; cell.col < grid->cols; cell.col++) {
            const double value = initial[cell.col];
            if (isnan(value) ||
                (plane_has(grid, floor, cell) && !is_allowed(value, signed_field) && value != INFINITY))
                return refuse(grid, "cell", cell, value, error);
        }
    }
    return BMZ_OK;
}
