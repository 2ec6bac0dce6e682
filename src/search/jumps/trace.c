/* From its parent, a node is reached by a diagonal run and then a straight one. */
#include "search/jumps/trace.h"

#include "search/weighted/scale.h"

/* These write the cells after `from`, up to `to`, and return the end of them. */
static bmz_cell *put_runs(bmz_cell *path, bmz_cell from, bmz_cell to) {
    while (!same_cell(from, to)) {
        const bmz_cell way = heading_to(from, to);
        const int32_t rows = apart(from.row, to.row), cols = apart(from.col, to.col);
        for (int32_t left = rows && cols ? MIN(rows, cols) : rows + cols; left > 0; left--)
            *path++ = from = moved(from, way);
    }
    return path;
}

/* NULL where it meets a wall. */
static bmz_cell *put_bend(const Problem *problem, bmz_cell *path, bmz_cell from, bmz_cell bend, bmz_cell to) {
    bmz_cell *const end = put_runs(put_runs(path, from, bend), bend, to);
    for (; path != end; path++)
        if (!plane_has(problem->grid, problem->floor, *path)) return NULL;
    return end;
}

/* With four moves, a diagonal run would be a staircase. One bend does instead, where there is room for it;
 * and otherwise each half of the diagonal is tried. A single diagonal step always has room. */
static bmz_cell *put_bends(const Problem *problem, bmz_cell *path, bmz_cell from, bmz_cell to) {
    if (from.row == to.row || from.col == to.col) return put_runs(path, from, to);
    const bmz_cell bends[2] = {{to.row, from.col}, {from.row, to.col}};
    for (int i = 0; i < 2; i++) {
        bmz_cell *const end = put_bend(problem, path, from, bends[i], to);
        if (end) return end;
    }
    const bmz_cell way = heading_to(from, to);
    const int32_t half = (MIN(apart(from.row, to.row), apart(from.col, to.col)) + 1) / 2;
    const bmz_cell middle = {from.row + half * way.row, from.col + half * way.col};
    return put_bends(problem, put_bends(problem, path, from, middle), middle, to);
}

static size_t steps_between(const Rule *rule, bmz_cell from, bmz_cell to) {
    return (size_t)(rule->moves == 4 ? manhattan(from, to)
                                     : MAX(apart(from.row, to.row), apart(from.col, to.col)));
}

Outcome bmz_trace_route(const Problem *problem, const Node *nodes, uint32_t last, Answer *answer) {
    const Node *node = &nodes[last];
    size_t steps = 0;
    for (; node->parent; node = &nodes[node->parent])
        steps += steps_between(&problem->rule, nodes[node->parent].cell, node->cell);
    const double length = has_root_two(&problem->rule) ? length_of_long_key(nodes[last].key) : (double)steps;
    if (length > problem->within) return NO_ROUTE;
    if (!answer_in_steps(problem, answer, (int64_t)steps)) return NO_MEMORY;
    answer->length = length;
    answer->start = node->cell;
    answer->target = nodes[last].cell;
    if (!problem->wants_path) return SOLVED;
    answer->path.items[0] = answer->start;
    for (node = &nodes[last]; node->parent; node = &nodes[node->parent]) {
        const bmz_cell from = nodes[node->parent].cell;
        steps -= steps_between(&problem->rule, from, node->cell);
        if (problem->rule.moves == 4)
            put_bends(problem, answer->path.items + steps + 1, from, node->cell);
        else
            put_runs(answer->path.items + steps + 1, from, node->cell);
    }
    return SOLVED;
}
