#include "search/lattices/pages.h"

#include "search/lattices/ways.h"

bool bmz_pages_begin(Pages *pages, const Lattice *lattice) {
    const bmz_allocator *allocator = &lattice->grid->allocator;
    if (!pages->directory) pages->directory = bmz_allocate_zeroed(allocator, page_directory_size(lattice));
    return pages->directory && LIST_RESERVE(allocator, &pages->list, 1) && bmz_add_page(pages, lattice, 0);
}

void bmz_pages_end(Pages *pages) {
    for (size_t i = 0; i < pages->list.count; i++) pages->directory[pages->list.items[i].number] = 0;
    pages->list.count = 0;
}

Page *bmz_add_page(Pages *pages, const Lattice *lattice, uint64_t state) {
    pages->directory[state / 64] = (uint32_t)pages->list.count;
    Page *page = &pages->list.items[pages->list.count++];
    for (int place = 0; place < 64; place++) page->keys[place] = INFINITY;
    memset(page->waits, 0, sizeof page->waits);
    page->number = (uint32_t)(state / 64);
    page->corner = cell_in_tile(lattice->grid, page->number / (uint32_t)lattice->headings, 0);
    page->step_page = 0;
    return page;
}

double bmz_distance_in_pages(const Pages *pages, const Problem *problem, bmz_cell cell) {
    double least = INFINITY;
    for (int heading = 0; heading < problem->lattice->headings; heading++)
        least = fmin(least, key_of_state(pages, state_of(problem->lattice, cell, heading)) +
                                toll_at_end(problem, heading));
    return least <= problem->within ? least : INFINITY;
}

static inline void write_eight(const double *restrict keys, double most, double unreached,
                               double *restrict lengths) {
    for (int i = 0; i < 8; i++) lengths[i] = keys[i] <= most ? keys[i] : unreached;
}

/* Writes one of so many entries for each cell of a tile. */
static inline bool write_keys(const Problem *problem, bmz_cell corner, const double *keys,
                              bmz_field_type type, void *field, size_t entry, size_t entries) {
    const Box box = box_of_node(problem->grid, TILE_LEVEL, corner);
    const double most = MIN(problem->within, DBL_MAX), unreached = problem->unreached;
    const bool is_simple = type == BMZ_FIELD_DOUBLE && entries == 1 && box_cols(box) == 8;
    bool fits = true;
    for (int32_t row = box.top; row <= box.bottom; row++, keys += 8) {
        const size_t first = offset_of(problem->grid, (bmz_cell){row, box.left});
        if (is_simple) write_eight(keys, most, unreached, (double *)field + first);
        for (size_t col = 0; !is_simple && col < (size_t)box_cols(box); col++)
            fits &= put_distance(type, field, (first + col) * entries + entry,
                                 keys[col] <= most ? keys[col] : unreached);
    }
    return fits;
}

/* The keys of a tile, by the best heading and a turn to that one; or to the problem's, for NO_MOVE. */
static const double *merge_headings(const Pages *pages, const Problem *problem, uint64_t first_state,
                                    int wanted, double *restrict keys) {
    memcpy(keys, pages->list.items[0].keys, sizeof pages->list.items[0].keys);
    for (int heading = 0; heading < MOST_HEADINGS; heading++) {
        const Page *page = page_of_state(pages, first_state + 64 * (uint64_t)heading);
        const double toll = wanted == NO_MOVE
                                ? toll_at_end(problem, heading)
                                : problem->lattice->options.turn_cost * quarter_turns(heading, wanted);
        for (int place = 0; page != pages->list.items && place < 64; place++)
            keys[place] = MIN(keys[place], page->keys[place] + toll);
    }
    return keys;
}

Outcome bmz_write_pages(const Pages *pages, const Problem *problem, bmz_field_type type, void *field) {
    const size_t entries = problem->wants_headings ? MOST_HEADINGS : 1;
    bool fits = true;
    FOR_EACH_SQUARE(corner, box_of_grid(problem->grid), 8)
        for (size_t entry = 0; entry < entries; entry++) {
            const uint64_t first_state = state_of(problem->lattice, corner, 0);
            double merged[64];
            const double *keys = problem->lattice->headings == 1
                                     ? page_of_state(pages, first_state)->keys
                                     : merge_headings(pages, problem, first_state,
                                                      entries == 1 ? NO_MOVE : (int)entry, merged);
            fits &= write_keys(problem, corner, keys, type, field, entry, entries);
        }
    return fits ? SOLVED : OUT_OF_RANGE;
}

static inline uint64_t state_before(const Pages *pages, const Lattice *lattice, const Table *table,
                                    uint64_t state, uint32_t entered) {
    const uint32_t way = entered & ~FROM_IRREGULAR;
    if (entered == way) return state + (uint64_t)table->returns[state % 64][way];
    if (way >= MOST_STEPS)
        return state_of(lattice, table->links.items[way - MOST_STEPS].from, heading_of_state(lattice, state));
    const Step *step = &table->steps[way];
    return state_of(lattice,
                    bmz_cell_beyond(lattice, cell_of_state(page_of_state(pages, state), state),
                                    voxel_reversed(step->offset)),
                    step->heading);
}

/* A sum that keeps what it rounds off, so that it is the same from either end. */
typedef struct Sum {
    double total, lost;
} Sum;

static void add_to_sum(Sum *sum, double term) {
    const double total = sum->total + term;
    sum->lost += MIN(sum->total, term) - (total - MAX(sum->total, term));
    sum->total = total;
}

/* It adds up the true lengths, which the search blunted. */
Outcome bmz_walk_pages(const Pages *pages, const Problem *problem, uint64_t state, Answer *answer) {
    const Table *table = table_for(problem, problem->toward_starts);
    Cells *path = &answer->path;
    const Page *page = page_of_state(pages, state);
    bmz_cell cell = answer->target = cell_of_state(page, state);
    Sum length = {value_of_cell(problem->target_values, cell), 0};
    add_to_sum(&length, toll_at_end(problem, heading_of_state(problem->lattice, state)));
    path->count = 0;
    for (uint32_t entered; (entered = page->entered[state % 64]) != AT_START;) {
        const Way way = {.number = entered & ~FROM_IRREGULAR, .cell = cell};
        state = state_before(pages, problem->lattice, table, state, entered);
        page = page_of_state(pages, state);
        cell = cell_of_state(page, state);
        add_to_sum(&length, weight_of_way(problem, table, cell, way));
        if (!same_cell(cell, way.cell) && !LIST_PUSH(&problem->grid->allocator, path, way.cell))
            return NO_MEMORY;
    }
    answer->steps = path->count;
    answer->start = cell;
    add_to_sum(&length, value_of_cell(problem->start_values, cell));
    answer->length = length.total + length.lost;
    if (!LIST_PUSH(&problem->grid->allocator, path, cell)) return NO_MEMORY;
    if (problem->toward_starts)
        SWAP(bmz_cell, answer->start, answer->target);
    else
        reverse_path(path);
    return answer->length <= problem->within ? SOLVED : NO_ROUTE;
}

bool bmz_pages_are_clean(const Lattice *lattice, const Pages *pages) {
    return pages->list.count == 0 && bmz_is_zeroed(pages->directory, page_directory_size(lattice));
}
