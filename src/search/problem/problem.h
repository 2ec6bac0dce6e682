/* A problem is a query as the search methods get it: checked, complete, and owing nothing to the caller's
 * arrays. A method has this and its own scratch, and nothing else. */
#ifndef BMZ_SEARCH_PROBLEM_H
#define BMZ_SEARCH_PROBLEM_H

#include "grid/cell_set.h"
#include "grid/changes.h"
#include "search/problem/distances.h"
#include "search/problem/rule.h"
#include "search/problem/values.h"

static inline Box box_of_ends(Ends ends) {
    Box box = box_of(ends.cells[0]);
    for (size_t i = 1; i < ends.count; i++) box = box_around(box, box_of(ends.cells[i]));
    return box;
}

typedef struct Problem {
    const bmz_grid *grid; /* for its shape, its allocator and its record of changes */
    const Tile *floor;    /* the grid's, less the blocked cells */
    Ends blocked;         /* for caches of the grid's floor to allow for */
    Costs costs;          /* none where all are 1 */
    CostCounts cost_counts;
    double least_cost;
    Rule rule;
    const struct Lattice *lattice; /* if set, it has the moves in place of the rule */
    int facing;                    /* a Move */

    Ends starts;
    const ValuedEnds *start_values, *target_values; /* NULL where all are 0 */
    const double *initial;                          /* of a field: a start value for each cell, or NULL */
    bool toward_starts; /* for a field: the starts are the query's targets, and steps run toward them */
    Ends targets;       /* none for a field */
    Box target_box;
    const Tile *target_bits; /* a plane, where there are several */
    double within;           /* infinite where there is no limit */
    bool wants_path, first_step_only;
    bool wants_waypoints, wants_fewest_turns, wants_turning_points; /* each wants the path too */
    Ends probes;      /* if a field has any, only their lengths are wanted, and it stops once it has those */
    double unreached; /* what a field of reals holds for that */
    bool wants_floats, wants_headings;
} Problem;

/* The memory that a solver's problems live in, one at a time. All zero is ready for use. */
typedef struct ProblemStore {
    Cells cells;
    CellSet targets;
    ValuedEnds start_values, target_values;
    Tile *floor; /* a copy of the grid's tiles, in which blocked cells are closed while a problem lasts */
    uint64_t floor_edits;
} ProblemStore;

/* What a query is for. Only a field may have values below 0; its flow too, which holds no distance.
 * Reading a route off a field has no time to check all its initial values. */
typedef enum Purpose { FOR_ROUTE, FOR_FIELD, FOR_FLOW, FOR_READING } Purpose;

/* Fails where the rule, the costs and the flags do not go together, or not for that purpose. */
bmz_status bmz_check_request(const bmz_grid *grid, const Rule *rule, const bmz_query *query, Purpose purpose,
                             bmz_error *error);

/* Fails where the query counts cells that it does not point to, or one of them is off the grid. */
bmz_status bmz_check_cells(const bmz_grid *grid, const bmz_query *query, bmz_error *error);

/* Three steps of 0.1 are within 0.3. */
static inline double limit_of(const bmz_query *query, const Rule *rule) {
    return query->flags & BMZ_QUERY_WITHIN ? query->within * (rule->has_fractions ? 1 + 0x1p-44 : 1)
                                           : INFINITY;
}

#define SHAPE_FLAGS (BMZ_QUERY_WAYPOINTS | BMZ_QUERY_FEWEST_TURNS | BMZ_QUERY_TURNING_POINTS)
/* The flags that take the cells of a route. */
#define CELL_FLAGS (BMZ_QUERY_PATH | BMZ_QUERY_FIRST_STEP | SHAPE_FLAGS)

#define SEE_WAYPOINTS "; for those, give --moves 8 and --waypoints"
#define SEE_ON_WALL " (--on-wall open or nearest takes such an end)"

/* The error for an end that is not floor, or else is blocked. */
bmz_status bmz_refuse_end(const bmz_grid *grid, bmz_cell cell, const char *role, bmz_error *error);

/* Checks a query and makes its problem; for a field, whichever ends it has become the starts. On success,
 * end it with bmz_problem_end. */
bmz_status bmz_problem_begin(ProblemStore *store, const bmz_grid *grid, const Rule *rule,
                             const bmz_query *query, Purpose purpose, Problem *problem, bmz_error *error);

/* Gives a problem other targets, which must be floor and outlast it. False for want of memory. */
bool bmz_problem_aim(ProblemStore *store, Problem *problem, Ends targets);
void bmz_problem_end(ProblemStore *store, const Problem *problem);

/* Visits the tiles in or beside which a cell is blocked; some more than once. */
void bmz_visit_blocked(const Problem *problem, TileVisitor *visit, void *context);

bool bmz_problem_store_is_clean(const bmz_grid *grid, const ProblemStore *store);
void bmz_problem_store_release(const bmz_grid *grid, ProblemStore *store);

static inline bool is_field(const Problem *problem) { return problem->targets.count == 0; }
static inline bool is_whole_field(const Problem *problem) {
    return is_field(problem) && problem->probes.count == 0;
}
static inline bool is_priced(const Problem *problem) { return problem->costs.store != NO_COSTS; }

static inline bool has_values(const Problem *problem) {
    return problem->start_values || problem->target_values || problem->initial;
}

/* What an end counts, by the problem's values for its kind. */
static inline double value_of_cell(const ValuedEnds *values, bmz_cell end) {
    return values ? bmz_find_value(values, end)->value : 0;
}

/* What the cell counts as a start, in a problem that has start values; infinity where it is none. */
static inline double start_value_at(const Problem *problem, bmz_cell cell) {
    const ValuedEnd *end = problem->start_values ? bmz_find_value(problem->start_values, cell) : NULL;
    const double listed = end ? end->value : INFINITY;
    return problem->initial ? MIN(listed, problem->initial[offset_of(problem->grid, cell)]) : listed;
}

/* Gives the visitor each start with its value, and then each floor cell with its initial one, which may be
 * infinity. It stops, and returns false, once the visitor does. */
typedef bool StartVisitor(void *context, bmz_cell cell, double value);
static inline bool visit_starts(const Problem *problem, StartVisitor *visit, void *context) {
    const bmz_grid *grid = problem->grid;
    for (size_t i = 0; i < problem->starts.count; i++) {
        const bmz_cell start = problem->starts.cells[i];
        if (!visit(context, start, value_of_cell(problem->start_values, start))) return false;
    }
    if (!problem->initial) return true;
    FOR_EACH_SQUARE(cell, box_of_grid(grid), 1)
        if (plane_has(grid, problem->floor, cell) &&
            !visit(context, cell, problem->initial[offset_of(grid, cell)]))
            return false;
    return true;
}

/* Straight steps of 1, diagonals of 1 or sqrt(2), each paying for the cell entered, between ends at 0. Only
 * the cell search and the sweeps take other problems. */
static inline bool is_plain(const Problem *problem) {
    const Rule *rule = &problem->rule;
    return has_unit_steps(rule) && !rule->mean_cost &&
           (rule->lengths[DIAGONAL] == 1 || rule->lengths[DIAGONAL] == SQRT2) && !has_values(problem);
}

/* Whether a length is a count of steps with four moves. */
static inline bool counts_steps(const Problem *problem) {
    return problem->rule.moves == 4 && !is_priced(problem) && is_plain(problem);
}

static inline Tile targets_in_tile(const Problem *problem, uint32_t tile) {
    if (problem->target_bits) return problem->target_bits[tile];
    const bmz_cell only = problem->targets.cells[0];
    return tile == tile_of(problem->grid, only) ? bit_of(only) : 0;
}

static inline bool is_target(const Problem *problem, bmz_cell cell) {
    return box_has(problem->target_box, cell) &&
           (!problem->target_bits || plane_has(problem->grid, problem->target_bits, cell));
}

/* With several ends, only the walk back tells which pair won. */
static inline bool must_walk_back(const Problem *problem) {
    return problem->wants_path || problem->starts.count > 1 || problem->targets.count > 1;
}

static inline int64_t most_steps(const Problem *problem) {
    return problem->within < (double)BMZ_MAX_CELLS ? (int64_t)problem->within : (int64_t)BMZ_MAX_CELLS;
}

#endif
