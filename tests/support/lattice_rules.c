#include "support/lattice_rules.h"

#include "support/layered.h"

#define ANY_OF(random, array) ((array)[random_below(random, COUNT_OF(array))])

/* A layer is checked by looking round every cell. */
enum { MOST_LAYERED_CELLS = 4000 };

static const double SIZES[] = {1, 3, 0.25, 29.7};

static bmz_voxel any_offset(Random *random, const Terrain *terrain, int32_t reach) {
    bmz_voxel offset = {0};
    if (terrain->levels)
        offset.level = random_between(random, -1, 1) * random_between(random, 1, reach > 2 ? 3 : 1);
    offset.row = random_between(random, -reach, reach);
    offset.col = random_between(random, -reach, reach);
    return offset;
}

static bmz_voxel any_leap(Random *random, const Terrain *terrain, int32_t reach) {
    for (;;) {
        const bmz_voxel offset = any_offset(random, terrain, random_percent(random, 60) ? 1 : reach);
        if (offset.level || offset.row || offset.col) return offset;
    }
}

static void add_own_moves(Random *random, const Terrain *terrain, bool counts_steps, RuleTables *tables,
                          bmz_solver_options *rule) {
    static const int32_t counts[] = {1, 3, 5, 6, 8, 9, 12, 16, 17, 24, 31, 32},
                         reaches[] = {1, 2, 2, 3, 7, 8, 9, 20, 70, BMZ_MAX_SIDE};
    static const double lengths[] = {1, 1, 2, 7, 0.5, 1.5, 0.3, 2.2360679775, 1000, 1e-3};
    const int32_t reach = ANY_OF(random, reaches),
                  kinds_of_length = random_between(random, 3, COUNT_OF(lengths));
    const int percent_with_needs = 40 * random_below(random, 3);
    rule->move_table = tables->moves;
    rule->move_count = (size_t)ANY_OF(random, counts);
    for (size_t i = 0; i < rule->move_count; i++) {
        bmz_move *move = &tables->moves[i];
        *move = (bmz_move){.offset = any_leap(random, terrain, reach), .needs = tables->needs[i]};
        if (i > 0 && random_percent(random, 10)) move->offset = tables->moves[i - 1].offset;
        move->length = counts_steps ? 1 : lengths[random_below(random, kinds_of_length)];
        if (random_percent(random, percent_with_needs))
            move->need_count =
                (uint32_t)random_between(random, 1, random_percent(random, 80) ? 2 : BMZ_MAX_NEEDS);
        for (uint32_t k = 0; k < move->need_count; k++)
            tables->needs[i][k] = any_offset(random, terrain, random_percent(random, 90) ? 1 : reach);
    }
}

/* Some are on walls, to their own cell, in chains, or the way back of the last. */
static void add_links(Random *random, const Model *model, bool counts_steps, RuleTables *tables,
                      bmz_solver_options *rule) {
    static const double costs[] = {1, 0, 0, 5, 40, 0.5, 0.37, 1e6};
    rule->links = tables->links;
    rule->link_count = (size_t)random_between(random, 1, random_percent(random, 60) ? 6 : MOST_LINKS);
    const int32_t kinds_of_cost = counts_steps ? 1 : random_between(random, 2, COUNT_OF(costs));
    for (size_t i = 0; i < rule->link_count; i++) {
        bmz_link *link = &tables->links[i];
        link->from = model_any_cell(model, random);
        link->to = model_any_cell(model, random);
        link->cost = costs[random_below(random, kinds_of_cost)];
        const int roll = random_below(random, 10);
        if (roll == 0) link->to = link->from;
        if (i == 0) continue;
        if (roll == 1 || roll == 2) link->from = link[-1].to;
        if (roll == 3 || roll == 4) link->from = link[-1].from;
        if (roll == 2) link->to = link[-1].from;
        if (roll == 4) link->to = link[-1].to;
    }
}

static void choose_voxel_moves(Random *random, bool counts_steps, bmz_solver_options *rule) {
    static const uint32_t moves[] = {6, 18, 26, 26};
    rule->moves = counts_steps ? 6 * (uint32_t)random_below(random, 2) : ANY_OF(random, moves);
    if (rule->moves > 6 && random_percent(random, 40)) rule->corners = BMZ_CORNERS_ALWAYS;
    if (counts_steps || random_percent(random, 60)) return;
    rule->cell_depth = ANY_OF(random, SIZES);
    rule->cell_height = ANY_OF(random, SIZES);
    rule->cell_width = ANY_OF(random, SIZES);
}

static void choose_square_moves(Random *random, bool counts_steps, bmz_solver_options *rule) {
    static const double turn_costs[] = {1, 1, 3, 0.5, 0.1, 1000}, diagonals[] = {1.5, 2, 1.1};
    rule->moves = random_percent(random, 55) ? 4 : 8;
    if (rule->moves == 8) {
        rule->corners = (uint32_t)random_below(random, 3);
        rule->diagonal = counts_steps || random_percent(random, 15);
    }
    if (counts_steps) return;
    if (rule->moves == 4 && random_percent(random, 80)) rule->turn_cost = ANY_OF(random, turn_costs);
    if (rule->diagonal) return;
    if (random_percent(random, 30)) {
        rule->cell_height = ANY_OF(random, SIZES);
        rule->cell_width = ANY_OF(random, SIZES);
    } else if (rule->moves == 8 && random_percent(random, 30)) {
        rule->diagonal_length = ANY_OF(random, diagonals);
    }
}

/* Every other line of hexagons is shoved, so only an even number of them can join up. */
static uint64_t any_wrap(Random *random, const Model *model, uint32_t moves) {
    uint64_t wrap = (uint64_t)random_between(random, BMZ_WRAP_ROWS, BMZ_WRAP_BOTH);
    if ((moves == BMZ_MOVES_HEX_ODD_R || moves == BMZ_MOVES_HEX_EVEN_R) && model->rows % 2)
        wrap &= BMZ_WRAP_COLS;
    if ((moves == BMZ_MOVES_HEX_ODD_Q || moves == BMZ_MOVES_HEX_EVEN_Q) && model->cols % 2)
        wrap &= BMZ_WRAP_ROWS;
    return wrap;
}

static void add_placing(Random *random, const Terrain *terrain, bool has_closed_exits,
                        bmz_solver_options *rule) {
    const Model *model = &terrain->model;
    const bool keeps_distances = !terrain->levels && !rule->wrap &&
                                 (rule->moves < BMZ_MOVES_HEX_ODD_R || rule->moves == BMZ_MOVES_KNIGHT);
    if (random_percent(random, 40))
        rule->on_wall = (uint32_t)random_between(random, 1, keeps_distances ? 2 : 1);
    if (!keeps_distances || has_closed_exits) return;
    if (random_percent(random, 20) && model->rows > 3 && model->cols > 3)
        rule->unit_size = (uint64_t)random_between(random, 2, 3);
    if (random_percent(random, 30) && model_size(model) <= MOST_LAYERED_CELLS)
        add_any_layer(random, true, rule);
}

bmz_solver_options any_lattice_rule(Random *random, const Terrain *terrain, bool has_closed_exits,
                                    RuleTables *tables) {
    bmz_solver_options rule = {.size = sizeof rule, .cost_rule = random_percent(random, 30)};
    const bool counts_steps = random_percent(random, 50);
    const int roll = random_below(random, 100);
    if (roll < 20)
        add_own_moves(random, terrain, counts_steps, tables, &rule);
    else if (terrain->levels)
        choose_voxel_moves(random, counts_steps, &rule);
    else if (roll < 55)
        rule.moves = (uint32_t)random_between(random, BMZ_MOVES_HEX_ODD_R, BMZ_MOVES_KNIGHT);
    else
        choose_square_moves(random, counts_steps, &rule);
    if ((rule.move_count || rule.moves > BMZ_MOVES_ANY) && !counts_steps && random_percent(random, 30)) {
        rule.cell_height = rule.cell_width = ANY_OF(random, SIZES);
        if (terrain->levels) rule.cell_depth = rule.cell_width;
    }
    if (random_percent(random, terrain->levels ? 18 : 40))
        rule.wrap = any_wrap(random, &terrain->model, rule.moves);
    if (random_percent(random, terrain->levels ? 18 : 35))
        add_links(random, &terrain->model, counts_steps, tables, &rule);
    add_placing(random, terrain, has_closed_exits, &rule);
    return rule;
}

uint32_t any_exits(Random *random) {
    switch (random_below(random, 4)) {
    case 0: return UINT32_C(1) << random_below(random, 4);
    case 1: return ~(UINT32_C(1) << random_below(random, 4));
    case 2: return ~(UINT32_C(1) << random_below(random, 32));
    default: return (uint32_t)random_next(random);
    }
}
