#include "search/lattices/tables.h"

#include <stdlib.h>

#define EVEN_ROWS UINT64_C(0x00ff00ff00ff00ff)
#define EVEN_COLS (FIRST_COL * 0x55)

static void add_need(Table *table, Step *step, bmz_voxel spot) {
    int at = 0;
    while (at < table->spot_count && !same_voxel(table->spots[at], spot)) at++;
    if (at == table->spot_count) table->spots[table->spot_count++] = spot;
    step->needs[step->need_count++] = (uint16_t)at;
    table->reach = (bmz_voxel){MAX(table->reach.level, abs(spot.level)), MAX(table->reach.row, abs(spot.row)),
                               MAX(table->reach.col, abs(spot.col))};
}

static int exit_for(const Table *table, bmz_voxel offset) {
    for (int move = 0; move < NO_MOVE; move++)
        if (same_voxel(offset, offset_of_move(move))) return move;
    int exit = NO_MOVE;
    for (int i = 0; i < table->step_count; i++) exit += table->steps[i].exit >= NO_MOVE;
    return MIN(exit, EXITS - 1);
}

/* Adds a step that can be made anywhere, and needs the cell that it lands on. Fewest steps are tried where
 * those of the top rank point far apart. */
static Step *add_step(Table *table, bmz_voxel offset, double length) {
    Step *step = &table->steps[table->step_count];
    *step = (Step){offset, length, .places = UINT64_MAX, .exit = exit_for(table, offset),
                   .rank = 2 * (offset.col != 0) + (offset.row != 0)};
    table->step_count++;
    add_need(table, step, offset);
    return step;
}

/* A diagonal that may pass one wall is two steps, each with one side free. */
static void list_squares(Table *table, const Rule *rule) {
    for (int move = 0; move < rule->moves; move++) {
        const bmz_voxel offset = offset_of_move(move);
        Step *step = add_step(table, offset, move_length(rule, move));
        if (move < FIRST_DIAGONAL || rule->corners == BMZ_CORNERS_ALWAYS) continue;
        add_need(table, step, (bmz_voxel){0, offset.row, 0});
        if (rule->corners == BMZ_CORNERS_ONE) step = add_step(table, offset, step->length);
        add_need(table, step, (bmz_voxel){0, 0, offset.col});
    }
}

/* A step turns, and then goes on. Backward it does the same with the offset reversed, so there a state's
 * heading is that by which a route leaves the cell. */
static void list_turns(Table *table, const Rule *rule, double turn_cost) {
    for (int i = 0; i < MOST_HEADINGS * MOST_HEADINGS; i++) {
        const int heading = i / MOST_HEADINGS, next = i % MOST_HEADINGS;
        Step *step = add_step(table, offset_of_move(next), move_length(rule, next));
        step->toll = turn_cost * quarter_turns(heading, next);
        step->heading = heading;
        step->next_heading = next;
    }
}

/* A hexagon has the four neighbours of a square, and the two diagonal ones on the side to which it lies. */
static void list_hexagons(Lattice *lattice, uint32_t moves, double length) {
    const Tile even = shoves_rows(moves) ? EVEN_ROWS : EVEN_COLS,
               shoved = lattice->tiling.unshoved ? even : ~even;
    for (int32_t i = 0; i < 9; i++) {
        const int32_t across = i / 3 - 1, along = i % 3 - 1;
        if (across == 0 && along == 0) continue;
        Step *step = add_step(
            &lattice->forward,
            shoves_rows(moves) ? (bmz_voxel){0, across, along} : (bmz_voxel){0, along, across}, length);
        if (across != 0 && along != 0) step->places = along > 0 ? shoved : ~shoved;
        step->rank = across != 0 ? 1 - along : along > 0 ? 3 : 0;
    }
}

static void list_leaps(Table *table, double length) {
    for (int32_t row = -2; row <= 2; row++)
        for (int32_t col = -2; col <= 2; col++)
            if (abs(row * col) == 2)
                add_step(table, (bmz_voxel){0, row, col}, length)->rank =
                    2 * ((row * col > 0) == (abs(col) == 2)) + (abs(col) == 2);
}

static void add_voxel_step(Table *table, const bmz_solver_options *options, bmz_voxel offset) {
    const double depth = offset.level * options->cell_depth, height = offset.row * options->cell_height,
                 width = offset.col * options->cell_width;
    Step *step = add_step(table, offset, sqrt(depth * depth + height * height + width * width));
    const int axes = abs(offset.level) * 4 + abs(offset.row) * 2 + abs(offset.col);
    for (int part = 1; part < axes && options->corners == BMZ_CORNERS_NEVER; part++)
        if ((part & axes) == part)
            add_need(table, step,
                     (bmz_voxel){part & 4 ? offset.level : 0, part & 2 ? offset.row : 0,
                                 part & 1 ? offset.col : 0});
}

/* Through the faces, then the edges, then the corners; each in reading order. */
static void list_voxels(Table *table, const bmz_solver_options *options) {
    for (int axes = 1; table->step_count < (int)options->moves; axes++)
        for (int32_t i = 0; i < 27; i++) {
            const bmz_voxel offset = offset_around(i);
            if (abs(offset.level) + abs(offset.row) + abs(offset.col) == axes)
                add_voxel_step(table, options, offset);
        }
}

static void list_own_moves(Table *table, const bmz_solver_options *options) {
    for (size_t i = 0; i < options->move_count; i++) {
        const bmz_move *move = &options->move_table[i];
        Step *step = add_step(table, move->offset, move->length * options->cell_width);
        for (uint32_t k = 0; k < move->need_count; k++) add_need(table, step, move->needs[k]);
    }
}

static void list_backward(Table *backward, const Table *forward) {
    backward->is_backward = true;
    for (const Step *step = forward->steps; step != forward->steps + forward->step_count; step++) {
        Step *back = add_step(backward, voxel_reversed(step->offset), step->length);
        back->toll = step->toll;
        back->places = places_moved(step->places, step->offset);
        back->heading = step->heading;
        back->next_heading = step->next_heading;
        back->exit = step->exit;
        back->rank = step->rank;
        for (int i = 1; i < step->need_count; i++)
            add_need(backward, back, voxel_moved(forward->spots[step->needs[i]], back->offset));
    }
}

void bmz_list_steps(Lattice *lattice, const bmz_solver_options *options, const Rule *rule) {
    Table *table = &lattice->forward;
    lattice->headings = options->turn_cost > 0 ? MOST_HEADINGS : 1;
    lattice->tiling = tiling_of(lattice->grid, options->moves);
    if (options->move_count)
        list_own_moves(table, options);
    else if (lattice->grid->levels)
        list_voxels(table, options);
    else if (is_hexagonal(options->moves))
        list_hexagons(lattice, options->moves, options->cell_width);
    else if (options->moves == BMZ_MOVES_KNIGHT)
        list_leaps(table, options->cell_width);
    else if (options->turn_cost > 0)
        list_turns(table, rule, options->turn_cost);
    else
        list_squares(table, rule);
    list_backward(&lattice->backward, table);
}
