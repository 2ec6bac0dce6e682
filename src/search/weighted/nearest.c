/* A cell's label is the least of its own, if it is a source, and those of the cells that its steps lead down
 * to. Most cells lie far from any other label, so working that out for each would be waste.
 *
 * Each square of cells is therefore given a guess, by a walk down from one of them. A cell that is no source,
 * and has no lower neighbour with another label, is right if those below it are. The others are in doubt, and
 * are worked out from the lowest up; one that changes puts its higher neighbours in doubt. So all end up
 * right, and the guesses decide only how many are looked at.
 *
 * On a plateau, where steps were lost to rounding, a wrong guess would have nothing below it to put it right.
 * If one is met, every cell gets a walk of its own. */
#include "search/weighted/nearest.h"

enum {
    /* A wider square saves few walks, and leaves more cells wrong. */
    WIDEST_SQUARE = 16,
    /* Squares get narrower until each source has this many. */
    SQUARES_PER_SOURCE = 256,
    CELLS_PER_REPORT = 1 << 16
};

typedef struct Job {
    Labelling *own;
    Downhill *downhill;
    Slopes slopes;
    const bmz_grid *grid;
    const bmz_progress *progress;
    int32_t *labels;
    double highest_source;
    int32_t side;  /* of a square */
    size_t across; /* squares in a row */
} Job;

static inline int32_t *label_of(const Job *job, bmz_cell cell) {
    return &job->labels[offset_of(job->grid, cell)];
}

/* INT32_MAX where the cell is no source. */
static inline int32_t own_label(const Job *job, bmz_cell cell, double here) {
    if (here > job->highest_source) return INT32_MAX;
    const ValuedEnd *source = bmz_find_value(&job->own->sources, cell);
    const bool counts = source && source->value <= here + fabs(here) * job->slopes.rounding +
                                                       FLT_TRUE_MIN * (job->slopes.type == BMZ_FIELD_FLOAT);
    return counts ? (int32_t)source->place : INT32_MAX;
}

/* Every cell on the way is labelled and marked, so that later walks can end there. */
static Outcome walk_from(const Job *job, bmz_cell cell, int32_t *label) {
    Labelling *own = job->own;
    const Outcome outcome =
        bmz_walk_field(job->downhill, &job->slopes, cell, (Bottom){.known = own->marked.bits}, &own->path);
    if (outcome != SOLVED) return outcome;
    const bmz_cell last = own->path.items[own->path.count - 1];
    *label = plane_has(job->grid, own->marked.bits, last)
                 ? *label_of(job, last)
                 : own_label(job, last, height_at(&job->slopes, last));
    if (!cell_set_reserve(job->grid, &own->marked, own->path.count)) return NO_MEMORY;
    for (size_t i = 0; i < own->path.count; i++) {
        *label_of(job, own->path.items[i]) = *label;
        cell_set_add_tile(&own->marked, tile_of(job->grid, own->path.items[i]), bit_of(own->path.items[i]));
    }
    return GOING_ON;
}

static inline Box square_at(const Job *job, bmz_cell corner) {
    return box_on_grid(job->grid, box_of_square(corner, job->side));
}

static Outcome guess_square(const Job *job, Box square, int32_t *guess) {
    const bmz_cell middle = {(square.top + square.bottom) / 2, (square.left + square.right) / 2};
    if (height_at(&job->slopes, middle) < INFINITY) return walk_from(job, middle, guess);
    *guess = -1;
    FOR_EACH_SQUARE(corner, square, 8) {
        if (!job->slopes.problem->floor[tile_of(job->grid, corner)]) continue;
        const Box part = {MAX(corner.row, square.top), MAX(corner.col, square.left),
                          MIN(corner.row + 7, square.bottom), MIN(corner.col + 7, square.right)};
        FOR_EACH_SQUARE(cell, part, 1)
            if (height_at(&job->slopes, cell) < INFINITY) return walk_from(job, cell, guess);
    }
    return GOING_ON;
}

static Outcome guess_squares(const Job *job) {
    const Box all = box_of_grid(job->grid);
    int32_t *guess = job->own->guesses.items;
    FOR_EACH_SQUARE(corner, all, job->side) {
        if (corner.col == 0 && corner.row % 256 == 0 && !carry_on(job->progress, 0, 0)) return CANCELLED;
        GO_ON(guess_square(job, square_at(job, corner), guess++));
    }
    return GOING_ON;
}

/* Keeps a row of guesses, one for each column, where the field is reached. */
ALWAYS_INLINE void fill_row(const Job *job, bmz_field_type type, size_t first,
                            const int32_t *restrict guesses) {
    int32_t *restrict labels = job->labels + first;
    const void *field = (const char *)job->slopes.field + first * field_item_size(type);
    const double unreached = job->slopes.problem->unreached;
    for (size_t col = 0, cols = (size_t)job->grid->cols; col < cols; col++) {
        const bool is_unreached = type == BMZ_FIELD_DOUBLE  ? ((const double *)field)[col] == unreached
                                  : type == BMZ_FIELD_FLOAT ? ((const float *)field)[col] == (float)unreached
                                  : type == BMZ_FIELD_INT32 ? ((const int32_t *)field)[col] < 0
                                                            : ((const int16_t *)field)[col] < 0;
        labels[col] = guesses[col] | -(int32_t)is_unreached;
    }
}

static void fill_squares(const Job *job) {
    const bmz_grid *grid = job->grid;
    int32_t *by_col = job->own->guesses.items + job->own->guesses.count;
    for (int32_t row = 0; row < grid->rows; row++) {
        const int32_t *guesses = job->own->guesses.items + (size_t)(row / job->side) * job->across;
        for (int32_t col = 0, shift = lowest_bit((uint64_t)job->side);
             row % job->side == 0 && col < grid->cols; col++)
            by_col[col] = guesses[col >> shift];
        const size_t first = offset_of(grid, (bmz_cell){row, 0});
        switch (job->slopes.type) {
        case BMZ_FIELD_DOUBLE: fill_row(job, BMZ_FIELD_DOUBLE, first, by_col); break;
        case BMZ_FIELD_FLOAT: fill_row(job, BMZ_FIELD_FLOAT, first, by_col); break;
        case BMZ_FIELD_INT32: fill_row(job, BMZ_FIELD_INT32, first, by_col); break;
        default: fill_row(job, BMZ_FIELD_INT16, first, by_col); break;
        }
    }
}

/* A cell is in doubt just once, and marked from then on. False for want of memory. */
static inline bool doubt(const Job *job, bmz_cell cell, double height) {
    Labelling *own = job->own;
    if (plane_has(job->grid, own->marked.bits, cell)) return true;
    if (!cell_set_add(job->grid, &own->marked, cell) ||
        !LIST_RESERVE(&job->grid->allocator, &own->doubtful, own->doubtful.count + 1))
        return false;
    heap_push(&own->doubtful, rank_of(height), (uint64_t)cell.row << 32 | (uint32_t)cell.col);
    return true;
}

/* Doubts those of a cell's neighbours that are no lower and have another label; and the cell, for any no
 * higher. */
static inline bool compare_with(const Job *job, bmz_cell cell, unsigned moves) {
    const int32_t label = *label_of(job, cell);
    for (moves &= (1U << job->slopes.problem->rule.moves) - 1; label >= 0 && moves; moves &= moves - 1) {
        const bmz_cell next = moved(cell, MOVES[lowest_bit(moves)]);
        if (!on_grid(job->grid, next) || *label_of(job, next) == label || *label_of(job, next) < 0) continue;
        const double here = height_at(&job->slopes, cell), there = height_at(&job->slopes, next);
        if ((there >= here && !doubt(job, next, there)) || (there <= here && !doubt(job, cell, here)))
            return false;
    }
    return true;
}

/* Whether any square beyond the one at that corner, by those moves, has another guess. */
static bool differs_beyond(const Job *job, bmz_cell corner, unsigned moves) {
    const int32_t *guess =
        &job->own->guesses
             .items[(size_t)(corner.row / job->side) * job->across + (size_t)(corner.col / job->side)];
    for (; *guess >= 0 && moves; moves &= moves - 1) {
        const bmz_cell by = MOVES[lowest_bit(moves)];
        if (!on_grid(job->grid, moved(corner, (bmz_cell){by.row * job->side, by.col * job->side}))) continue;
        const int32_t other = guess[by.row * (ptrdiff_t)job->across + by.col];
        if (other >= 0 && other != *guess) return true;
    }
    return false;
}

/* The sources, and the borders between squares that disagree. */
static bool list_doubts(const Job *job) {
    enum { DOWNWARD = 0x91, RIGHTWARD = 0x32 }; /* sets of moves */
    const ValuedEnds *sources = &job->own->sources;
    bool room = true;
    for (const ValuedEnd *source = sources->items; room && source != sources->items + sources->count;
         source++)
        room = *label_of(job, source->cell) < 0 ||
               doubt(job, source->cell, height_at(&job->slopes, source->cell));
    const Box all = box_of_grid(job->grid);
    FOR_EACH_SQUARE(corner, all, job->side) {
        const Box square = square_at(job, corner);
        if (differs_beyond(job, corner, DOWNWARD))
            for (int32_t col = square.left; room && col <= square.right; col++)
                room = compare_with(job, (bmz_cell){square.bottom, col}, DOWNWARD);
        if (differs_beyond(job, corner, RIGHTWARD))
            for (int32_t row = square.top; room && row <= square.bottom; row++)
                room = compare_with(job, (bmz_cell){row, square.right}, RIGHTWARD);
    }
    return room;
}

/* INT32_MAX on a plateau. */
static inline int32_t work_out(const Job *job, bmz_cell cell) {
    const double here = height_at(&job->slopes, cell);
    int32_t least = own_label(job, cell, here);
    for (int move = 0; move < job->slopes.problem->rule.moves; move++) {
        const bmz_cell next = moved(cell, MOVES[move]);
        if (on_grid(job->grid, next) && (uint32_t)*label_of(job, next) < (uint32_t)least &&
            slope_of(&job->slopes, cell, here, move) == WAY_DOWN)
            least = *label_of(job, next);
    }
    return least;
}

/* CALLED_OFF at a plateau, unless every cell has had its own walk. */
static Outcome settle_doubts(const Job *job) {
    Heap *doubtful = &job->own->doubtful;
    for (size_t done = 1; doubtful->count > 0; done++) {
        if (done % CELLS_PER_REPORT == 0 && !carry_on(job->progress, 0, 0)) return CANCELLED;
        const uint64_t item = heap_pop(doubtful).item;
        const bmz_cell cell = {(int32_t)(item >> 32), (int32_t)(uint32_t)item};
        const int32_t label = work_out(job, cell);
        if (label == INT32_MAX && job->side > 1) return CALLED_OFF;
        if (label == INT32_MAX || label == *label_of(job, cell)) continue;
        *label_of(job, cell) = label;
        if (!compare_with(job, cell, 0xff)) return NO_MEMORY;
    }
    return SOLVED;
}

static Outcome label_by_squares(Job *job, int32_t side) {
    Labelling *own = job->own;
    const bmz_grid *grid = job->grid;
    job->side = side;
    job->across = (size_t)(grid->cols - 1) / (size_t)side + 1;
    own->guesses.count = job->across * ((size_t)(grid->rows - 1) / (size_t)side + 1);
    if (!LIST_RESERVE(&grid->allocator, &own->guesses, own->guesses.count + (size_t)grid->cols) ||
        !cell_set_reserve(grid, &own->marked, 0))
        return NO_MEMORY;
    Outcome outcome = guess_squares(job);
    cell_set_clear(&own->marked);
    if (outcome != GOING_ON) return outcome;
    fill_squares(job);
    outcome = list_doubts(job) ? settle_doubts(job) : NO_MEMORY;
    cell_set_clear(&own->marked);
    own->doubtful.count = 0;
    return outcome;
}

Outcome bmz_label_nearest(Labelling *own, Downhill *downhill, const Slopes *slopes,
                          const bmz_progress *progress, int32_t *labels) {
    const Problem *problem = slopes->problem;
    const bmz_grid *grid = problem->grid;
    Job job = {own, downhill, *slopes, grid, progress, .highest_source = -INFINITY};
    job.labels = labels;
    if (!bmz_list_values(&grid->allocator, problem->starts, NULL, &own->sources)) return NO_MEMORY;
    if (problem->start_values)
        memcpy(own->sources.items, problem->start_values->items, own->sources.count * sizeof(ValuedEnd));
    for (size_t i = 0; i < own->sources.count; i++) {
        const double height = height_at(slopes, own->sources.items[i].cell);
        if (height < INFINITY) job.highest_source = MAX(job.highest_source, height);
    }
    int32_t side = WIDEST_SQUARE;
    while (side > 2 && cell_count(grid) / (size_t)(side * side) < SQUARES_PER_SOURCE * own->sources.count)
        side /= 2;
    const Outcome outcome = label_by_squares(&job, side);
    return outcome == CALLED_OFF ? label_by_squares(&job, 1) : outcome;
}

void bmz_labelling_release(const bmz_grid *grid, Labelling *own) {
    cell_set_release(grid, &own->marked);
    RELEASE_ALL(&grid->allocator, own->sources.items, own->guesses.items, own->doubtful.items,
                own->path.items);
}
