#include "support/costs.h"

#include <math.h>

const char *cost_kind_name(CostKind kind) {
    static const char *const names[COST_KIND_COUNT] = {
        "none",     "digits",  "mud",    "hundredths", "large whole", "powers of two", "200 to 255", "ones",
        "40 to 80", "16 bits", "smooth", "unround",    "1 to 1e9",    "one tiny",      "plateaus"};
    return names[kind];
}

static double any_fraction(Random *random) { return ldexp((double)(random_next(random) >> 11), -53); }

/* Rises from 0 to `half` and falls again. */
static int32_t wave(int32_t at, int32_t half) { return abs(at % (2 * half) - half); }

double any_cost(Random *random, CostKind kind, bmz_cell cell) {
    switch (kind) {
    case DIGITS:
    case ONE_TINY: return random_between(random, 1, 9);
    case BYTES: return random_between(random, 200, 255);
    case MUD: return random_percent(random, 10) ? 7000 : 3;
    case FRACTIONS: return random_between(random, 1, 300) / 100.0;
    case LARGE_WHOLE: return random_between(random, 1, 2000000000);
    case WIDE_RANGE: return ldexp(1, random_between(random, -10, 10));
    case FORTY_TO_EIGHTY: return random_between(random, 40, 80);
    case SIXTEEN_BITS: return random_between(random, 1, UINT16_MAX);
    case SMOOTH: return 1 + wave(cell.row, 37) * wave(cell.col, 53) / 397.0;
    case UNROUND: return 0.01 + any_fraction(random);
    case ONE_TO_A_BILLION: {
        const int32_t most = 1000000000 >> random_below(random, 30);
        return random_between(random, 1, most);
    }
    case PLATEAUS:
        /* Every long route crosses a ridge. */
        if (cell.row % 41 == 20 || cell.col % 41 == 20) return 1e9 * random_between(random, 1, 3);
        return 1e-9 * random_between(random, 1, 3);
    default: return 1;
    }
}

double *any_costs(Random *random, CostKind kind, const Model *model) {
    double *costs = zeroed(model_size(model), sizeof *costs);
    for (size_t i = 0; i < model_size(model); i++)
        costs[i] = model->walls[i] ? 1 : any_cost(random, kind, model_cell(model, i));
    if (kind == ONE_TINY) costs[model_index(model, model_any_floor(model, random))] = 2e-16;
    return costs;
}
