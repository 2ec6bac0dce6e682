#include "commands/search.h"

#include "parsing/rules.h"
#include "reading/ends.h"
#include "reading/lattice.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

static bmz_solver_options options_of(const cli_input *input) {
    const cli_value *flags = input->arguments->flags;
    return (bmz_solver_options){
        .size = sizeof(bmz_solver_options),
        .method = flags[FLAG_METHOD].choice,
        .moves = bmz_cli_moves(flags),
        .corners = flags[FLAG_CORNERS].choice,
        .diagonal_length = flags[FLAG_DIAGONAL].length,
        .cell_depth = bmz_cli_notation.volume ? flags[FLAG_CELL_SIZE].depth : 0,
        .cell_height = flags[FLAG_CELL_SIZE].height,
        .cell_width = flags[FLAG_CELL_SIZE].width,
        .cost_rule = flags[FLAG_COST_RULE].choice,
        .on_wall = flags[FLAG_ON_WALL].choice,
        .unit_size = flags[FLAG_SIZE].count,
        .clearance = is_inflated(input) ? flags[FLAG_CLEARANCE].length / input->unit : 0,
        .inflate = flags[FLAG_INFLATE].length / input->unit,
        .inflate_decay = flags[FLAG_INFLATE_DECAY].length * input->unit,
        .inflate_weight = flags[FLAG_INFLATE_WEIGHT].length,
        .links = input->links,
        .link_count = input->link_count,
        .wrap = bmz_cli_wrap(input),
        .turn_cost = flags[FLAG_TURN_COST].length / input->unit,
    };
}

bmz_status bmz_cli_create_solver(const cli_input *input, bmz_solver **solver, bmz_error *error) {
    const cli_value *own = &input->arguments->flags[FLAG_MOVE];
    bmz_move *table = own->given ? malloc(own->place_count * sizeof *table) : NULL;
    if (own->given && !table) return bmz_cli_set_error(error, BMZ_ERROR_MEMORY, "out of memory");
    for (size_t i = 0; table && i < own->place_count; i++)
        table[i] =
            (bmz_move){.offset = bmz_cli_offset_of(own->places[i].typed), .length = own->places[i].value};
    bmz_solver_options options = options_of(input);
    options.move_table = table;
    options.move_count = own->place_count;
    const bmz_status status = bmz_solver_create(bmz_maze_grid(input->maze), &options, solver, error);
    free(table);
    if (status != BMZ_OK) bmz_cli_restate(input->world, error);
    return status;
}

bmz_query bmz_cli_query(const cli_input *input) {
    const cli_value *flags = input->arguments->flags;
    bmz_query query = {.size = sizeof query, .within = flags[FLAG_WITHIN].length};
    /* The quotient may fall just short of a whole number of steps, as 0.15 / 0.05 does. */
    if (flags[FLAG_WORLD].given)
        query.within = fmin(query.within / input->unit * (1 + 4 * DBL_EPSILON), DBL_MAX);
    if (bmz_cli_answer_style(input).path || flags[FLAG_DIRECTIONS].given) query.flags |= BMZ_QUERY_PATH;
    if (flags[FLAG_WAYPOINTS].given) query.flags |= BMZ_QUERY_WAYPOINTS;
    if (flags[FLAG_TURNING_POINTS].given) query.flags |= BMZ_QUERY_TURNING_POINTS;
    if (flags[FLAG_FEWEST_TURNS].given) query.flags |= BMZ_QUERY_FEWEST_TURNS;
    if (flags[FLAG_WITHIN].given) query.flags |= BMZ_QUERY_WITHIN;
    if (flags[FLAG_CLOSEST].given) query.flags |= BMZ_QUERY_CLOSEST;
    if (flags[FLAG_UNREACHED].choice == UNREACHED_INF) query.flags |= BMZ_QUERY_UNREACHED_INF;
    if (flags[FLAG_HEADINGS].given) query.flags |= BMZ_QUERY_HEADINGS;
    if (flags[FLAG_FACING].given) query.facing = BMZ_FACING_DOWN + flags[FLAG_FACING].choice;
    query.threads = flags[FLAG_THREADS].given ? flags[FLAG_THREADS].count : BMZ_ALL_PROCESSORS;
    return query;
}

bmz_status bmz_cli_empty_batch(cli_input *input, bmz_batch *batch, bmz_error *error) {
    bmz_query query = bmz_cli_query(input);
    const bmz_status status = bmz_cli_find_obstacles(input, &query, error);
    *batch = (bmz_batch){
        .size = sizeof(bmz_batch),
        .flags = query.flags,
        .within = query.within,
        .threads = input->arguments->flags[FLAG_THREADS].count,
        .prepare = input->arguments->flags[FLAG_PREPARE].choice,
        .blocked = query.blocked,
        .blocked_count = query.blocked_count,
        .extra_cells = query.extra_cells,
        .extra_costs = query.extra_costs,
        .extra_count = query.extra_count,
        .facing = query.facing,
    };
    return status;
}

cli_answer_style bmz_cli_answer_style(const cli_input *input) {
    const cli_value *flags = input->arguments->flags;
    const bool one_line = input->arguments->command == COMMAND_BATCH;
    return (cli_answer_style){
        .json = flags[FLAG_JSON].given,
        .path =
            flags[FLAG_PATH].given || ((flags[FLAG_WAYPOINTS].given || flags[FLAG_TURNING_POINTS].given) &&
                                       (flags[FLAG_JSON].given || !one_line)),
        .directions = flags[FLAG_DIRECTIONS].given,
        .compass = bmz_cli_compass(input),
        .one_line = one_line,
        .world = input->world,
        .unit = input->unit,
    };
}
