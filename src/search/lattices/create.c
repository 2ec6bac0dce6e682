#include "search/lattices/create.h"

#include "search/lattices/bound.h"
#include "search/lattices/refusals.h"
#include "search/lattices/tables.h"

#include <stdlib.h>

/* What that many rows, columns and headings add to the number of a state at that place. */
static int64_t jump_from(const Lattice *lattice, int place, int64_t rows, int64_t cols, int headings) {
    const int64_t row = place / 8 + rows, col = place % 8 + cols;
    const int64_t tiles = eighth_of(row) * lattice->grid->stride + eighth_of(col);
    return (tiles * lattice->headings + headings) * 64 + (row & 7) * 8 + (col & 7) - place;
}

static void tabulate_jumps(const Lattice *lattice, Table *table) {
    const bmz_grid *grid = lattice->grid;
    for (int i = 0; i < table->step_count; i++) {
        const Step *step = &table->steps[i];
        /* A step past all the rows is never made, but its product must stay in range. */
        const int64_t rows = ((int64_t)step->offset.level * grid->level_rows + step->offset.row) % grid->rows,
                      cols = step->offset.col;
        table->strides[i] = rows * grid->cols + cols;
        for (int place = 0; place < 64; place++) {
            table->jumps[place][i] =
                jump_from(lattice, place, rows, cols, step->next_heading - step->heading);
            table->returns[place][i] =
                jump_from(lattice, place, -rows, -cols, step->heading - step->next_heading);
        }
    }
}

static int compare_links(const void *first, const void *second) {
    const bmz_link *a = first, *b = second;
    if (!same_cell(a->from, b->from)) return reading_order(a->from) < reading_order(b->from) ? -1 : 1;
    if (!same_cell(a->to, b->to)) return reading_order(a->to) < reading_order(b->to) ? -1 : 1;
    return (a->cost > b->cost) - (a->cost < b->cost);
}

static bool list_links(const bmz_grid *grid, Table *table, const bmz_solver_options *options) {
    if (options->link_count == 0) return true;
    if (!expect_plane(grid, &table->linked) ||
        !LIST_APPEND(&grid->allocator, &table->links, options->links, options->link_count))
        return false;
    for (bmz_link *link = table->links.items; link != table->links.items + table->links.count; link++) {
        if (table->is_backward) SWAP(bmz_cell, link->from, link->to);
        plane_put(grid, table->linked, link->from, true);
    }
    qsort(table->links.items, table->links.count, sizeof(bmz_link), compare_links);
    return true;
}

static void add_weight(Lattice *lattice, double weight) {
    lattice->lightest = MIN(lattice->lightest, weight);
    lattice->heaviest = MAX(lattice->heaviest, weight);
    lattice->is_whole &= weight == floor(weight);
}

static void weigh(Lattice *lattice) {
    const Table *table = &lattice->forward;
    lattice->lightest = INFINITY;
    lattice->is_whole = true;
    for (int i = 0; i < table->step_count; i++) add_weight(lattice, weight_of_step(&table->steps[i]));
    lattice->lightest_step = lattice->lightest;
    for (size_t i = 0; i < table->links.count; i++) add_weight(lattice, table->links.items[i].cost);
}

bmz_status bmz_lattice_create(const bmz_grid *grid, const bmz_solver_options *options, const Rule *rule,
                              Lattice **lattice, bmz_error *error) {
    TRY(bmz_check_lattice_options(grid, options, error));
    Lattice *made = bmz_allocate_zeroed(&grid->allocator, sizeof *made);
    if (!made) return FAIL_MEMORY(error);
    made->grid = grid;
    made->options = *options;
    made->options.move_table = NULL;
    made->options.links = NULL;
    made->is_two_way = options->move_count == 0 && options->link_count == 0;
    bmz_list_steps(made, options, rule);
    tabulate_jumps(made, &made->forward);
    tabulate_jumps(made, &made->backward);
    if (!list_links(grid, &made->forward, options) || !list_links(grid, &made->backward, options)) {
        bmz_lattice_destroy(made);
        return FAIL_MEMORY(error);
    }
    weigh(made);
    bmz_find_tariffs(made);
    *lattice = made;
    return BMZ_OK;
}

void bmz_lattice_destroy(Lattice *lattice) {
    if (!lattice) return;
    RELEASE_ALL(&lattice->grid->allocator, lattice->forward.links.items, lattice->forward.linked,
                lattice->backward.links.items, lattice->backward.linked, lattice);
}
