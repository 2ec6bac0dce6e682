#include "support/lattice.h"

#include "support/heap.h"

#include <math.h>

enum { HEADINGS = 4, AROUND = 8, LAST_EXIT = 31 };

/* In the order of their exits. The first four are also the headings. */
static const bmz_voxel NEIGHBOURS[AROUND] = {{0, 1, 0}, {0, 0, 1},  {0, -1, 0},  {0, 0, -1},
                                             {0, 1, 1}, {0, -1, 1}, {0, -1, -1}, {0, 1, -1}};

typedef struct Move {
    long double length;
    bmz_voxel offset, needs[BMZ_MAX_NEEDS];
    int need_count, walls_allowed, exit;
} Move;

typedef struct Rules {
    const Terrain *terrain;
    int32_t levels, rows, cols;
    int headings, move_count, other_count;
    Move moves[BMZ_MAX_MOVES];
} Rules;

static long double or_one(double size) { return size > 0 ? size : 1; }

static bool is_hexagonal(uint32_t moves) {
    return moves >= BMZ_MOVES_HEX_ODD_R && moves <= BMZ_MOVES_HEX_EVEN_Q;
}

static Move *add_move(Rules *rules, bmz_voxel offset, long double length) {
    int exit = 0;
    while (exit < AROUND && memcmp(&NEIGHBOURS[exit], &offset, sizeof offset) != 0) exit++;
    if (exit == AROUND) exit += rules->other_count++;
    Move *move = &rules->moves[rules->move_count++];
    *move = (Move){.length = length, .offset = offset, .exit = exit < LAST_EXIT ? exit : LAST_EXIT};
    return move;
}

/* A step to a cell that touches, which needs its bounding box but for what `corners` allows. */
static void add_touching(Rules *rules, bmz_voxel offset) {
    const bmz_solver_options *rule = &rules->terrain->rule;
    long double length =
        hypotl(offset.level * or_one(rule->cell_depth),
               hypotl(offset.row * or_one(rule->cell_height), offset.col * or_one(rule->cell_width)));
    if (offset.row && offset.col && (rule->diagonal == BMZ_DIAGONAL_ONE || rule->diagonal_length > 0))
        length = or_one(rule->diagonal_length) * or_one(rule->cell_width);
    Move *move = add_move(rules, offset, length);
    if (rule->corners == BMZ_CORNERS_ALWAYS) return;
    move->walls_allowed = rule->corners == BMZ_CORNERS_ONE;
    const int axes = abs(offset.level) + abs(offset.row) + abs(offset.col);
    for (int32_t level = 0; level <= abs(offset.level); level++)
        for (int32_t row = 0; row <= abs(offset.row); row++)
            for (int32_t col = 0; col <= abs(offset.col); col++)
                if (level + row + col > 0 && level + row + col < axes)
                    move->needs[move->need_count++] =
                        (bmz_voxel){level * offset.level, row * offset.row, col * offset.col};
}

static void add_voxel_moves(Rules *rules, int axes) {
    for (int32_t level = -1; level <= 1; level++)
        for (int32_t row = -1; row <= 1; row++)
            for (int32_t col = -1; col <= 1; col++)
                if (abs(level) + abs(row) + abs(col) == axes)
                    add_touching(rules, (bmz_voxel){level, row, col});
}

static void list_moves(Rules *rules) {
    static const bmz_cell leaps[] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};
    const bmz_solver_options *rule = &rules->terrain->rule;
    const long double size = or_one(rule->cell_width);
    if (rule->move_count) {
        for (size_t number = 0; number < rule->move_count; number++) {
            const bmz_move *own = &rule->move_table[number];
            Move *move = add_move(rules, own->offset, own->length * size);
            for (uint32_t i = 0; i < own->need_count; i++) move->needs[move->need_count++] = own->needs[i];
        }
    } else if (rules->terrain->levels) {
        for (int axes = 1; axes <= 1 + (rule->moves >= 18) + (rule->moves == 26); axes++)
            add_voxel_moves(rules, axes);
    } else if (rule->moves == BMZ_MOVES_KNIGHT) {
        for (int i = 0; i < AROUND; i++) add_move(rules, (bmz_voxel){0, leaps[i].row, leaps[i].col}, size);
    } else if (is_hexagonal(rule->moves)) {
        for (int i = 0; i < AROUND; i++) add_move(rules, NEIGHBOURS[i], size);
    } else {
        for (int i = 0; i < (rule->moves == 8 ? AROUND : HEADINGS); i++) add_touching(rules, NEIGHBOURS[i]);
    }
}

static void read_rules(const Terrain *terrain, Rules *rules) {
    *rules = (Rules){terrain, terrain->levels ? terrain->levels : 1, level_rows(terrain), terrain->model.cols,
                     .headings = terrain->rule.turn_cost > 0 ? HEADINGS : 1};
    list_moves(rules);
}

/* Whether the hexagons touch: measured along the shoved lines in half cells, their centres are 2 apart in one
 * line, and 1 in lines side by side. */
static bool hexagons_touch(uint32_t layout, bmz_voxel from, bmz_voxel by) {
    const bool by_rows = layout == BMZ_MOVES_HEX_ODD_R || layout == BMZ_MOVES_HEX_EVEN_R,
               shoves_odd = layout == BMZ_MOVES_HEX_ODD_R || layout == BMZ_MOVES_HEX_ODD_Q,
               is_shoved = ((by_rows ? from.row : from.col) % 2 == 1) == shoves_odd;
    const int32_t across = by_rows ? by.row : by.col, along = by_rows ? by.col : by.row;
    return across == 0 || abs(2 * along + (is_shoved ? -1 : 1)) == 1;
}

static int32_t wrap_round(int32_t place, int32_t size) { return (place % size + size) % size; }

/* `sign` is 1 to go by the offset, and -1 to go back. */
static inline bmz_voxel shifted(const Rules *rules, bmz_voxel from, bmz_voxel by, int32_t sign) {
    bmz_voxel to = {from.level + sign * by.level, from.row + sign * by.row, from.col + sign * by.col};
    if (rules->terrain->rule.wrap & BMZ_WRAP_ROWS) to.row = wrap_round(to.row, rules->rows);
    if (rules->terrain->rule.wrap & BMZ_WRAP_COLS) to.col = wrap_round(to.col, rules->cols);
    return to;
}

static inline bmz_cell cell_at(const Rules *rules, bmz_voxel voxel) {
    const bool is_inside = voxel.level >= 0 && voxel.level < rules->levels && voxel.row >= 0 &&
                           voxel.row < rules->rows && voxel.col >= 0 && voxel.col < rules->cols;
    return is_inside ? (bmz_cell){voxel.level * rules->rows + voxel.row, voxel.col} : (bmz_cell){-1, -1};
}

/* Of the move between two floor cells that it joins; -1 where it is not allowed. */
static long double price_of(const Rules *rules, const Move *move, bmz_voxel from, bmz_voxel to) {
    const Terrain *terrain = rules->terrain;
    const Model *model = &terrain->model;
    const size_t left = model_index(model, cell_at(rules, from)),
                 entered = model_index(model, cell_at(rules, to));
    if (terrain->exits && !(terrain->exits[left] >> move->exit & 1)) return -1;
    if (is_hexagonal(terrain->rule.moves) && !hexagons_touch(terrain->rule.moves, from, move->offset))
        return -1;
    int walls = 0;
    for (int i = 0; i < move->need_count && walls <= move->walls_allowed; i++)
        walls += !model_is_floor(model, cell_at(rules, shifted(rules, from, move->needs[i], 1)));
    if (walls > move->walls_allowed) return -1;
    const long double cost = terrain->costs[entered];
    return move->length *
           (terrain->rule.cost_rule == BMZ_COST_MEAN ? (cost + terrain->costs[left]) / 2 : cost);
}

/* With a turn cost, move k is straight ahead for heading k. */
static bool suits_heading(const Rules *rules, int move, int heading) {
    return rules->headings == 1 || move == heading;
}

static bool faces(const Rules *rules, size_t facing, int heading) {
    return rules->headings == 1 || facing == BMZ_FACING_ANY || (int)facing - BMZ_FACING_DOWN == heading;
}

typedef struct Search {
    Rules rules;
    bool is_backward;
    long double *distance; /* by cell, then heading */
    Heap heap;
    size_t *first_link, *next_link; /* chains of the links at each cell, numbered from 1 */
} Search;

static long double *distance_of(const Search *search, bmz_cell cell, int heading) {
    return search->distance +
           model_index(&search->rules.terrain->model, cell) * (size_t)search->rules.headings + heading;
}

static void reach(Search *search, Waiting state) {
    offer(&search->heap, distance_of(search, state.cell, state.heading), state);
}

static void expand(Search *search, Waiting here) {
    const Rules *rules = &search->rules;
    const Terrain *terrain = rules->terrain;
    const bmz_voxel voxel = voxel_at(terrain, here.cell);
    for (int i = 0; i < rules->move_count; i++) {
        const Move *move = &rules->moves[i];
        if (!suits_heading(rules, i, here.heading)) continue;
        const bmz_voxel other = shifted(rules, voxel, move->offset, search->is_backward ? -1 : 1);
        const bmz_cell cell = cell_at(rules, other);
        if (!model_is_floor(&terrain->model, cell) ||
            *distance_of(search, cell, here.heading) <= here.distance)
            continue;
        const long double price =
            search->is_backward ? price_of(rules, move, other, voxel) : price_of(rules, move, voxel, other);
        if (price >= 0) reach(search, (Waiting){here.distance + price, cell, here.heading});
    }
    for (int quarters = 1; quarters < rules->headings; quarters += 2)
        reach(search, (Waiting){here.distance + terrain->rule.turn_cost, here.cell,
                                (here.heading + quarters) % HEADINGS});
    for (size_t at = search->first_link[model_index(&terrain->model, here.cell)]; at;
         at = search->next_link[at]) {
        const bmz_link *link = &terrain->rule.links[at - 1];
        const bmz_cell cell = search->is_backward ? link->from : link->to;
        if (model_is_floor(&terrain->model, cell))
            reach(search, (Waiting){here.distance + link->cost, cell, here.heading});
    }
}

static void chain_links(Search *search) {
    const Terrain *terrain = search->rules.terrain;
    search->first_link = zeroed(model_size(&terrain->model), sizeof(size_t));
    search->next_link = zeroed(terrain->rule.link_count + 1, sizeof(size_t));
    for (size_t at = 1; at <= terrain->rule.link_count; at++) {
        const bmz_link *link = &terrain->rule.links[at - 1];
        size_t *first =
            &search->first_link[model_index(&terrain->model, search->is_backward ? link->to : link->from)];
        search->next_link[at] = *first;
        *first = at;
    }
}

static void add_source(Search *search, const bmz_query *query, bmz_cell cell, double value) {
    for (int heading = 0; heading < search->rules.headings && value < INFINITY; heading++)
        if (search->is_backward || faces(&search->rules, query->facing, heading))
            reach(search, (Waiting){value, cell, heading});
}

/* Leaves each cell the least distance of the headings that count there. */
static void merge_headings(Search *search, size_t facing) {
    const Model *model = &search->rules.terrain->model;
    for (size_t i = 0; i < model_size(model); i++) {
        long double least = INFINITY;
        for (int heading = 0; heading < HEADINGS; heading++) {
            const long double distance = search->distance[i * HEADINGS + (size_t)heading];
            if (faces(&search->rules, facing, heading) && distance < least) least = distance;
        }
        search->distance[i] = least;
    }
}

long double *lattice_distances(const Placed *placed, const bmz_query *query, bool to_targets) {
    const Model *model = &placed->terrain.model;
    Search search = {.is_backward = to_targets};
    read_rules(&placed->terrain, &search.rules);
    chain_links(&search);
    const size_t states = model_size(model) * (size_t)search.rules.headings;
    search.distance = zeroed(states, sizeof *search.distance);
    for (size_t i = 0; i < states; i++) search.distance[i] = INFINITY;
    const double *values = to_targets ? query->target_values : query->start_values;
    for (size_t i = 0; i < (to_targets ? query->target_count : query->start_count); i++)
        add_source(&search, query, to_targets ? placed->targets[i] : placed->starts[i],
                   values ? values[i] : 0);
    for (size_t i = 0; query->initial && i < model_size(model); i++)
        if (!model->walls[i]) add_source(&search, query, model_cell(model, i), query->initial[i]);
    while (search.heap.count > 0) {
        const Waiting here = heap_pop(&search.heap);
        if (here.distance == *distance_of(&search, here.cell, here.heading)) expand(&search, here);
    }
    if (search.rules.headings > 1 && !(query->flags & BMZ_QUERY_HEADINGS))
        merge_headings(&search, to_targets ? query->facing : BMZ_FACING_ANY);
    free(search.heap.items), free(search.first_link), free(search.next_link);
    return search.distance;
}

/* The cheapest move or link from one cell to the other, for a unit with that heading; or infinity. */
static long double cheapest_step(const Rules *rules, bmz_cell from, bmz_cell to, int heading) {
    const Terrain *terrain = rules->terrain;
    if (same_cell(from, to) || !model_is_floor(&terrain->model, from) || !model_is_floor(&terrain->model, to))
        return INFINITY;
    long double least = INFINITY;
    const bmz_voxel voxel = voxel_at(terrain, from);
    for (int i = 0; i < rules->move_count; i++) {
        const bmz_voxel other = shifted(rules, voxel, rules->moves[i].offset, 1);
        if (!suits_heading(rules, i, heading) || !same_cell(cell_at(rules, other), to)) continue;
        const long double price = price_of(rules, &rules->moves[i], voxel, other);
        if (price >= 0) least = fminl(least, price);
    }
    for (size_t i = 0; i < terrain->rule.link_count; i++) {
        const bmz_link *link = &terrain->rule.links[i];
        if (same_cell(link->from, from) && same_cell(link->to, to)) least = fminl(least, link->cost);
    }
    return least;
}

Walked lattice_walk(const Terrain *terrain, const bmz_cell *cells, size_t count, size_t facing) {
    Rules rules;
    read_rules(terrain, &rules);
    long double before[HEADINGS], after[HEADINGS] = {0};
    for (int heading = 0; heading < HEADINGS; heading++)
        before[heading] = faces(&rules, facing, heading) ? 0 : INFINITY;
    Walked walked = {0};
    for (; walked.steps + 1 < count; walked.steps++) {
        long double least = INFINITY;
        for (int heading = 0; heading < rules.headings; heading++) {
            long double turned = before[heading];
            for (int quarters = 1; quarters < rules.headings; quarters++)
                turned = fminl(turned, before[(heading + quarters) % HEADINGS] +
                                           (quarters == 2 ? 2 : 1) * terrain->rule.turn_cost);
            after[heading] =
                turned + cheapest_step(&rules, cells[walked.steps], cells[walked.steps + 1], heading);
            least = fminl(least, after[heading]);
        }
        if (least == INFINITY) break;
        memcpy(before, after, sizeof before);
        walked.length = least;
    }
    return walked;
}

bmz_cell lattice_any_step(const Terrain *terrain, Random *random, bmz_cell from) {
    for (size_t i = 0; i < terrain->rule.link_count; i++)
        if (same_cell(terrain->rule.links[i].from, from) && random_percent(random, 50))
            return terrain->rule.links[i].to;
    Rules rules;
    read_rules(terrain, &rules);
    const Move *move = &rules.moves[random_below(random, rules.move_count)];
    return cell_at(&rules, shifted(&rules, voxel_at(terrain, from), move->offset, 1));
}
