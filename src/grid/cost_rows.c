#include "grid/cost_rows.h"

bmz_status bmz_check_cost(bmz_cell cell, double cost, bmz_error *error) {
    if (is_allowed_cost(cost)) return BMZ_OK;
    bmz_error_set(error, BMZ_ERROR_ARGUMENT, 0, (uint64_t)cell.col + 1,
                  "the cost of cell %d,%d is %s; a cost is positive, or 0 or inf for a wall", cell.row,
                  cell.col,
                  isnan(cost) ? "NaN (with nan_is_wall, that is a wall)"
                  : cost < 0  ? "negative"
                              : "past the limits of 1e-100 and 1e100");
    return BMZ_ERROR_ARGUMENT;
}

/* Two at a time, which every processor can do. A comparison gives -1 where it holds. Each count is kept in
 * both halves of its lane, since with lanes of 64 bits GCC falls back on scalars. */
typedef double TwoCosts __attribute__((vector_size(16)));
typedef int32_t TwoCounts __attribute__((vector_size(16)));
typedef float TwoFloats __attribute__((vector_size(8)));

static inline TwoCosts either(TwoCounts where, TwoCosts costs, TwoCosts otherwise) {
    return (TwoCosts)(((TwoCounts)costs & where) | ((TwoCounts)otherwise & ~where));
}

static inline TwoCosts both(double cost) { return (TwoCosts){cost, cost}; }
static inline uint64_t sum_of(TwoCounts counts) { return (uint64_t)counts[0] + (uint64_t)counts[2]; }

typedef struct RowCounts {
    TwoCounts cells, walls, ones, whole, bytes, floats, huge;
    TwoCosts total; /* it rounds only far past any total that matters */
} RowCounts;

/* As count_cost in costs.c. Returns where the cells are floor. */
static inline TwoCounts count_two(RowCounts *counts, TwoCosts costs) {
    const TwoCounts is_floor = (TwoCounts)(costs >= BMZ_MIN_COST) & (TwoCounts)(costs <= BMZ_MAX_COST);
    const TwoCosts nearest = costs + 0x1p52 - 0x1p52;
    const TwoCosts whole_part = nearest - either((TwoCounts)(nearest > costs), both(1), both(0));
    const TwoCounts whole = is_floor & ((TwoCounts)(nearest == costs) | (TwoCounts)(costs >= 0x1p52));
    counts->cells -= is_floor;
    counts->walls -= (TwoCounts)(costs == 0) | (TwoCounts)(costs == INFINITY);
    counts->ones -= (TwoCounts)(costs == 1);
    counts->whole -= whole;
    counts->bytes -= whole & (TwoCounts)(costs <= UINT8_MAX);
    counts->floats -=
        is_floor &
        (TwoCounts)(__builtin_convertvector(__builtin_convertvector(costs, TwoFloats), TwoCosts) == costs);
    const TwoCounts is_counted = (TwoCounts)(costs < MOST_COUNTED_COST);
    counts->huge -= is_floor & ~is_counted;
    counts->total += either(is_floor, either(is_counted, whole_part, both(MOST_COUNTED_COST)), both(0));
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
        TwoCosts least = both(row % 8 ? *tile_least : INFINITY);
        TwoCounts bits = {0};
        for (int i = 0; i < 8; i += 2) {
            const TwoCosts two = {eight[i], eight[i + 1]};
            const TwoCounts is_floor = count_two(&found, two);
            least = either(is_floor & (TwoCounts)(two < least), two, least);
            bits |= is_floor & (TwoCounts){1 << i, 0, 2 << i, 0};
        }
        *tile_least = MIN(least[0], least[1]);
        *floor++ = (uint8_t)sum_of(bits);
    }
    const uint64_t cells = sum_of(found.cells);
    const bool all_allowed = cells + sum_of(found.walls) == (cols + 7) / 8 * 8;
    for (int32_t col = 0; !all_allowed && col < grid->cols; col++)
        TRY(bmz_check_cost((bmz_cell){row, col}, costs[col], error));
    CostCounts *counts = &grid->cost_counts;
    counts->cells += cells;
    counts->not_one += cells - sum_of(found.ones);
    counts->not_byte += cells - sum_of(found.bytes);
    counts->not_whole += cells - sum_of(found.whole);
    counts->huge += sum_of(found.huge);
    counts->total += (uint64_t)found.total[0] + (uint64_t)found.total[1];
    *store = counts->not_byte == 0 ? BYTE_COSTS : sum_of(found.floats) == cells ? FLOAT_COSTS : DOUBLE_COSTS;
    return BMZ_OK;
}
