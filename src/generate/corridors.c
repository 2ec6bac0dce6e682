/* Perfect and braided mazes. A depth-first walk joins each junction of a lattice to one earlier junction,
 * which makes a tree; braiding then opens each dead end. */
#include "generate/site.h"

enum { REPORT_EVERY = 1 << 18 };

typedef struct Lattice {
    Site *site;
    int32_t rows, cols;
    uint8_t *arrivals; /* for each junction, 1 + the move that reached it; 0 until then */
} Lattice;

/* Junctions lie on every second cell. An even side has a cell to spare, which thickens its middle wall. */
static int32_t position(int32_t index, int32_t count, int32_t side) {
    return 2 * index + (side % 2 == 0 && 2 * index >= count);
}

static bmz_cell cell_of(const Lattice *lattice, bmz_cell junction) {
    return (bmz_cell){position(junction.row, lattice->rows, lattice->site->rows),
                      position(junction.col, lattice->cols, lattice->site->cols)};
}

static bool on_lattice(const Lattice *lattice, bmz_cell junction) {
    return (uint32_t)junction.row < (uint32_t)lattice->rows &&
           (uint32_t)junction.col < (uint32_t)lattice->cols;
}

static uint8_t *arrival_at(const Lattice *lattice, bmz_cell junction) {
    return &lattice->arrivals[(size_t)junction.row * (size_t)lattice->cols + (size_t)junction.col];
}

static void join(const Lattice *lattice, bmz_cell junction, int move) {
    site_fill(lattice->site, cell_of(lattice, junction), cell_of(lattice, moved(junction, MOVES[move])),
              true);
}

static bmz_status grow_tree(const Lattice *lattice) {
    const uint64_t total = (uint64_t)lattice->rows * (uint64_t)lattice->cols;
    bmz_cell at = {0, 0};
    *arrival_at(lattice, at) = 1;
    for (uint64_t joined = 1; joined < total;) {
        int choices[4] = {0}, count = 0;
        for (int move = 0; move < 4; move++) {
            const bmz_cell next = moved(at, MOVES[move]);
            choices[count] = move;
            count += on_lattice(lattice, next) && !*arrival_at(lattice, next);
        }
        if (count == 0) {
            at = moved_back(at, MOVES[(*arrival_at(lattice, at) - 1) & 3]);
            continue;
        }
        const int move = choices[random_below(lattice->site, count)];
        join(lattice, at, move);
        at = moved(at, MOVES[move]);
        *arrival_at(lattice, at) = (uint8_t)(move + 1);
        if (++joined % REPORT_EVERY == 0 && !carry_on(lattice->site->progress, joined, total))
            return BMZ_ERROR_CANCELLED;
    }
    return BMZ_OK;
}

static void open_dead_end(const Lattice *lattice, bmz_cell junction) {
    const bmz_cell cell = cell_of(lattice, junction);
    int closed[4] = {0}, count = 0, exits = 0;
    for (int move = 0; move < 4; move++) {
        if (!on_lattice(lattice, moved(junction, MOVES[move]))) continue;
        if (site_is_floor(lattice->site, moved(cell, MOVES[move])))
            exits++;
        else
            closed[count++] = move;
    }
    if (exits == 1 && count > 0) join(lattice, junction, closed[random_below(lattice->site, count)]);
}

bmz_status bmz_dig_corridors(Site *site, bool braided) {
    Lattice lattice = {.site = site, .rows = (site->rows + 1) / 2, .cols = (site->cols + 1) / 2};
    lattice.arrivals =
        bmz_allocate_zeroed(&site->grid->allocator, (size_t)lattice.rows * (size_t)lattice.cols);
    if (!lattice.arrivals) return BMZ_ERROR_MEMORY;
    const bmz_status status = grow_tree(&lattice);
    bmz_release(&site->grid->allocator, lattice.arrivals);
    TRY(status);
    for (int32_t row = 0; braided && row < lattice.rows; row++) {
        if (!carry_on(site->progress, (uint64_t)row, (uint64_t)lattice.rows)) return BMZ_ERROR_CANCELLED;
        for (int32_t col = 0; col < lattice.cols; col++) open_dead_end(&lattice, (bmz_cell){row, col});
    }
    /* A side of 2 has no middle wall, so its junctions stop short of the target. */
    const bmz_cell last = cell_of(&lattice, (bmz_cell){lattice.rows - 1, lattice.cols - 1});
    const bmz_cell bend = {site->rows - 1, last.col};
    site_fill(site, last, bend, true);
    site_fill(site, bend, last_cell(site), true);
    return BMZ_OK;
}
