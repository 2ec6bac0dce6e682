#include "search/weighted/scale.h"

#include "simd/read_keys.h"

/* With this total, no long key or estimate passes the bits of infinity. */
#define MOST_LONG_TOTAL 0x1p30

/* Lengths past this many times the least cost have too few bits left for a step. They get no nudge, and no
 * toll takes an estimate there. */
#define MOST_FINE_STEPS 0x1p30

/* From this cost up to the last that is not counted as huge, no step or total leaves the normal floats. */
#define LEAST_FLOAT_COST 1e-28

/* With the root, a short key plus a beeline across the map must fit in 32 bits. */
enum { MOST_SHORT_SIDE = 30000 };

KeyKind bmz_wide_keys_for(const Problem *problem) {
    const CostCounts *counts = &problem->cost_counts;
    if (problem->wants_floats) return FLOAT_KEYS;
    const bool is_whole =
        !is_priced(problem) || (counts->not_whole == 0 && (double)counts->total <= MOST_LONG_TOTAL);
    return is_plain(problem) && has_root_two(&problem->rule) && is_whole ? LONG_KEYS : LENGTH_KEYS;
}

bool bmz_can_use_short_keys(const Problem *problem) {
    const bmz_grid *grid = problem->grid;
    return is_plain(problem) && !is_priced(problem) && !problem->wants_floats &&
           MIN(grid->rows, grid->cols) >= WORDS_SIDE &&
           (is_field(problem) || !has_root_two(&problem->rule) ||
            MAX(grid->rows, grid->cols) <= MOST_SHORT_SIDE);
}

bool bmz_can_use_floats(const Problem *problem) {
    return problem->least_cost >= LEAST_FLOAT_COST && problem->cost_counts.huge == 0;
}

/* The last step of a route pays for a target, which may be far dearer than the least cost. */
static double least_target_cost(const Problem *problem) {
    double least = INFINITY;
    for (size_t i = 0; i < problem->targets.count; i++)
        least = MIN(least, cost_in(problem->costs, offset_of(problem->grid, problem->targets.cells[i])));
    return least;
}

static void aim(Scale *scale, const Problem *problem) {
    double least = problem->least_cost;
    if (scale->kind == LONG_KEYS) {
        const int32_t most = (int32_t)MOST_LONG_TOTAL / (problem->grid->rows + problem->grid->cols);
        least = MIN(least, most);
    }
    const double per_weight = scale->pay == PAY_BOTH ? 2 * least : least;
    const double upright = per_weight * scale->weights[UPRIGHT], level = per_weight * scale->weights[LEVEL];
    const double diagonal =
        problem->rule.moves == 8 ? per_weight * scale->weights[DIAGONAL] : upright + level;
    const double finest = scale->kind == LENGTH_KEYS ? MOST_FINE_STEPS * MIN(upright, level) : INFINITY;
    const double toll =
        (least_target_cost(problem) - least) * MIN(scale->weights[UPRIGHT], scale->weights[LEVEL]);
    const Box box = problem->target_box;
    scale->last_nudged = rank_of(finest);
    scale->beeline = (Beeline){.first = {box.top, box.left},
                               .last = {box.bottom, box.right},
                               .per_line = {{upright, problem->rule.moves == 8 ? diagonal - upright : level},
                                            {problem->rule.moves == 8 ? diagonal - level : upright, level}},
                               .toll = MIN(toll, finest / 2)};
}

void bmz_scale_set(Scale *scale, const Problem *problem, KeyKind kind) {
    const Rule *rule = &problem->rule;
    const bool has_convergent = (kind == LONG_KEYS || kind == SHORT_KEYS) && has_root_two(rule);
    scale->kind = kind;
    scale->rounds = kind == LENGTH_KEYS &&
                    (!is_plain(problem) || has_root_two(rule) || problem->cost_counts.not_whole > 0);
    scale->unit = !has_convergent ? 1 : kind == LONG_KEYS ? LONG_STRAIGHT : SHORT_STRAIGHT;
    scale->origin = kind == LONG_KEYS ? 0x1p52 : 0;
    scale->ceiling = kind == LONG_KEYS    ? 0x1p53
                     : kind == SHORT_KEYS ? (double)SHORT_STRAIGHT * SHORT_ROOT_TWO
                                          : INFINITY;
    scale->pay = !is_priced(problem)      ? PAY_NEITHER
                 : rule->mean_cost        ? PAY_BOTH
                 : problem->toward_starts ? PAY_LEFT
                                          : PAY_ENTERED;
    for (int axis = 0; axis < AXES; axis++) {
        double weight = rule->lengths[axis] * (scale->pay == PAY_BOTH ? 0.5 : scale->unit);
        if (has_convergent && axis == DIAGONAL) weight = kind == LONG_KEYS ? LONG_ROOT_TWO : SHORT_ROOT_TWO;
        scale->weights[axis] = weight;
        scale->long_weights[axis] = kind == LONG_KEYS ? (int64_t)weight : 0;
    }
    /* A little generous, since the length itself is compared with the limit at the end. */
    const double limit = problem->within * (1 + 0x1p-20) * scale->unit;
    scale->limit = kind != LONG_KEYS ? limit
                   : limit < 0x1p61  ? key_of_bits(bits_of(scale->origin) + (uint64_t)limit)
                                     : INFINITY;
    if (!is_field(problem)) aim(scale, problem);
}

double bmz_length_of_key(const Scale *scale, double key) {
    if (scale->kind == LONG_KEYS) return length_of_long_key(bits_of(key) - bits_of(scale->origin));
    return scale->unit == 1 ? key : long_key_of(key) / LONG_STRAIGHT;
}
