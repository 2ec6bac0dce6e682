#include "commands/search.h"

#include "reading/ends.h"

#include <float.h>
#include <math.h>

bmz_status bmz_cli_create_solver(const cli_input *input, bmz_solver **solver, bmz_error *error) {
    const cli_value *flags = input->arguments->flags;
    static const uint32_t moves[] = {[MOVES_FOUR] = 4, [MOVES_EIGHT] = 8, [MOVES_ANY] = BMZ_MOVES_ANY};
    bmz_solver_options options = {
        .size = sizeof options,
        .method = flags[FLAG_METHOD].choice,
        .moves = moves[flags[FLAG_MOVES].choice],
        .corners = flags[FLAG_CORNERS].choice,
        .diagonal_length = flags[FLAG_DIAGONAL].length,
        .cell_height = flags[FLAG_CELL_SIZE].sizes[0],
        .cell_width = flags[FLAG_CELL_SIZE].sizes[1],
        .cost_rule = flags[FLAG_COST_RULE].choice,
        .on_wall = flags[FLAG_ON_WALL].choice,
        .unit_size = flags[FLAG_SIZE].count,
        .clearance = is_inflated(input) ? flags[FLAG_CLEARANCE].length / input->unit : 0,
        .inflate = flags[FLAG_INFLATE].length / input->unit,
        .inflate_decay = flags[FLAG_INFLATE_DECAY].length * input->unit,
        .inflate_weight = flags[FLAG_INFLATE_WEIGHT].length,
    };
    return bmz_solver_create(bmz_maze_grid(input->maze), &options, solver, error);
}

bmz_query bmz_cli_query(const cli_input *input) {
    const cli_value *flags = input->arguments->flags;
    bmz_query query = {.size = sizeof query, .within = flags[FLAG_WITHIN].length};
    /* The quotient may fall just short of a whole number of steps, as 0.15 / 0.05 does. */
    if (flags[FLAG_WORLD].given)
        query.within = fmin(query.within / input->unit * (1 + 4 * DBL_EPSILON), DBL_MAX);
    if (bmz_cli_answer_style(input).path || flags[FLAG_DIRECTIONS].given) query.flags |= BMZ_QUERY_PATH;
    if (flags[FLAG_WAYPOINTS].given) query.flags |= BMZ_QUERY_WAYPOINTS;
    if (flags[FLAG_FEWEST_TURNS].given) query.flags |= BMZ_QUERY_FEWEST_TURNS;
    if (flags[FLAG_WITHIN].given) query.flags |= BMZ_QUERY_WITHIN;
    if (flags[FLAG_CLOSEST].given) query.flags |= BMZ_QUERY_CLOSEST;
    if (flags[FLAG_UNREACHED].choice == UNREACHED_INF) query.flags |= BMZ_QUERY_UNREACHED_INF;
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
    };
    return status;
}

cli_answer_style bmz_cli_answer_style(const cli_input *input) {
    const cli_value *flags = input->arguments->flags;
    const bool one_line = input->arguments->command == COMMAND_BATCH;
    return (cli_answer_style){
        .json = flags[FLAG_JSON].given,
        .path =
            flags[FLAG_PATH].given || (flags[FLAG_WAYPOINTS].given && (flags[FLAG_JSON].given || !one_line)),
        .directions = flags[FLAG_DIRECTIONS].given,
        .keypad = flags[FLAG_MOVES].choice == MOVES_EIGHT,
        .one_line = one_line,
        .world = flags[FLAG_WORLD].given ? input->maze : NULL,
        .unit = input->unit,
    };
}
