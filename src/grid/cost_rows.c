#include "grid/cost_rows.h"

#include "base/doubles.h"

bmz_status bmz_check_cost(const bmz_grid *grid, bmz_cell cell, double cost, bmz_error *error) {
    if (is_allowed_cost(cost)) return BMZ_OK;
    bmz_error_set(error, BMZ_ERROR_ARGUMENT, 0, (uint64_t)cell.col + 1,
                  "the cost of cell %s is %s; a cost is positive, or 0 or inf for a wall",
                  bmz_name_cell(grid, cell).text,
                  isnan(cost) ? "NaN (with nan_is_wall, that is a wall)"
                  : cost < 0  ? "negative"
                              : "past the limits of 1e-100 and 1e100");
    return BMZ_ERROR_ARGUMENT;
}

typedef struct RowCounts {
    Verdicts cells, walls, ones, whole, bytes, floats, huge;
    Doubles total; /* it rounds only far past any total that matters */
} RowCounts;

static inline uint64_t sum_of(Verdicts counts) { return (uint64_t)sum_of_lanes(counts); }

/* As count_cost in costs.c. Returns where the cells are floor. */
static inline Verdicts count_costs(RowCounts *counts, Doubles costs) {
    const Doubles zero = all_doubles(0);
    const Verdicts is_floor = WHERE(costs >= BMZ_MIN_COST) & WHERE(costs <= BMZ_MAX_COST);
    const Doubles nearest = costs + 0x1p52 - 0x1p52;
    const Doubles whole_part = nearest - chosen(WHERE(nearest > costs), all_doubles(1), zero);
    const Verdicts whole = is_floor & (WHERE(nearest == costs) | WHERE(costs >= 0x1p52));
    counts->cells -= is_floor;
    counts->walls -= WHERE(costs == 0) | WHERE(costs == INFINITY);
    counts->ones -= WHERE(costs == 1);
    counts->whole -= whole;
    counts->bytes -= whole & WHERE(costs <= UINT8_MAX);
    counts->floats -= is_floor & WHERE(IN_SINGLE_PRECISION(costs) == costs);
    const Verdicts is_counted = WHERE(costs < MOST_COUNTED_COST);
    counts->huge -= is_floor & ~is_counted;
    counts->total += chosen(is_floor, chosen(is_counted, whole_part, all_doubles(MOST_COUNTED_COST)), zero);
    return is_floor;
}

bmz_status bmz_survey_cost_row(bmz_grid *grid, int32_t row, const double *costs, uint8_t *floor,
                               CostStore *store, bmz_error *error) {
    double *tile_least = &grid->least_costs[node_over(&grid->pyramid, TILE_LEVEL, (bmz_cell){row, 0})];
    const size_t cols = (size_t)grid->cols;
    RowCounts found = {0};
    double last[8] = {0};
    memcpy(last, costs + cols / 8 * 8, cols % 8 * sizeof *costs);
    for (size_t left = 0; left < cols; left += 8, tile_least++) {
        const double *eight = left + 8 <= cols ? costs + left : last;
        Doubles least = all_doubles(row % 8 ? *tile_least : INFINITY);
        Verdicts bits = {0};
        for (int i = 0; i < 8; i += DOUBLES) {
            const Doubles some = doubles_at(eight + i);
            const Verdicts is_floor = count_costs(&found, some);
            least = chosen(is_floor & WHERE(some < least), some, least);
            bits |= is_floor & lane_bits(i);
        }
        *tile_least = MIN(double_in(least, 0), double_in(least, DOUBLES - 1));
        *floor++ = (uint8_t)sum_of(bits);
    }
    const uint64_t cells = sum_of(found.cells);
    const bool all_allowed = cells + sum_of(found.walls) == (cols + 7) / 8 * 8;
    for (int32_t col = 0; !all_allowed && col < grid->cols; col++)
        TRY(bmz_check_cost(grid, (bmz_cell){row, col}, costs[col], error));
    CostCounts *counts = &grid->cost_counts;
    counts->cells += cells;
    counts->not_one += cells - sum_of(found.ones);
    counts->not_byte += cells - sum_of(found.bytes);
    counts->not_whole += cells - sum_of(found.whole);
    counts->huge += sum_of(found.huge);
    for (int lane = 0; lane < DOUBLES; lane++) counts->total += (uint64_t)double_in(found.total, lane);
    *store = counts->not_byte == 0 ? BYTE_COSTS : sum_of(found.floats) == cells ? FLOAT_COSTS : DOUBLE_COSTS;
    return BMZ_OK;
}
