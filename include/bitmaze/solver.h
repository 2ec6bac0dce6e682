/* The solver: shortest routes on one grid.
 *
 * A solver holds a move rule and scratch memory, and serves one caller at a time. Keep it between
 * queries: its memory only grows, so queries soon stop allocating, and each costs what it explores. The
 * first with blocked cells also copies the grid's bits. */
#ifndef BITMAZE_SOLVER_H
#define BITMAZE_SOLVER_H

#include <bitmaze/grid.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bmz_solver bmz_solver;
typedef struct bmz_index bmz_index;

typedef enum bmz_method {
    BMZ_METHOD_AUTO = 0, /* the quickest for the map at hand */
    BMZ_METHOD_QUEUE = 1 /* the textbook search: down, right, up, left. Its routes never change. */
} bmz_method;

/* How many of the two cells beside a diagonal step may be walls. */
typedef enum bmz_corners { BMZ_CORNERS_NEVER = 0, BMZ_CORNERS_ONE = 1, BMZ_CORNERS_ALWAYS = 2 } bmz_corners;

/* The length of a diagonal step. */
typedef enum bmz_diagonal { BMZ_DIAGONAL_SQRT2 = 0, BMZ_DIAGONAL_ONE = 1 } bmz_diagonal;

/* A step costs its length times the cost of the cell that it enters, or the mean cost of its two cells. */
typedef enum bmz_cost_rule { BMZ_COST_ENTER = 0, BMZ_COST_MEAN = 1 } bmz_cost_rule;

/* What becomes of an end that is on a wall or blocked, or where the unit does not fit. */
typedef enum bmz_on_wall {
    BMZ_ON_WALL_ERROR = 0,
    /* It is floor for all of this query, at its bmz_grid_cost. So is what clearance closed around it, out to
     * the nearest open floor. */
    BMZ_ON_WALL_OPEN = 1,
    /* It moves to the nearest floor as the crow flies, the first in reading order of several. */
    BMZ_ON_WALL_NEAREST = 2
} bmz_on_wall;

/* For `moves`: routes run straight at any angle, and are the shortest of all that bmz_grid_in_sight's rule
 * allows. It is for routes, batches of them and matrices, on square cells with no costs or values. */
#define BMZ_MOVES_ANY 256

/* For `moves`: hexagons, whose odd or even rows are shoved right by half a cell, or columns down; and the
 * knight's eight leaps, in the reading order of where they land. Each step has a length of 1. */
#define BMZ_MOVES_HEX_ODD_R 257
#define BMZ_MOVES_HEX_EVEN_R 258
#define BMZ_MOVES_HEX_ODD_Q 259
#define BMZ_MOVES_HEX_EVEN_Q 260
#define BMZ_MOVES_KNIGHT 261

/* The most moves in a table, and the most cells that one may need. */
#define BMZ_MAX_MOVES 32
#define BMZ_MAX_NEEDS 8

/* A move of the caller's own. Offsets count from the cell that it leaves; a flat grid takes no level. */
typedef struct bmz_move {
    bmz_voxel offset;
    uint32_t need_count;
    const bmz_voxel *needs; /* the cells that must be floor, beside the one that it lands on */
    double length;          /* from BMZ_MIN_CELL_SIZE to BMZ_MAX_CELL_SIZE */
} bmz_move;

/* A further step, one way, such as a stair or a portal. It is open while both its cells are floor. */
typedef struct bmz_link {
    bmz_cell from, to;
    double cost; /* all that it costs, whatever its cells do: 0, or from BMZ_MIN_COST to BMZ_MAX_COST */
} bmz_link;

/* Which edges join: the last row to the first, the last column to the first, or both. */
typedef enum bmz_wrap { BMZ_WRAP_NONE = 0, BMZ_WRAP_ROWS = 1, BMZ_WRAP_COLS = 2, BMZ_WRAP_BOTH = 3 } bmz_wrap;

/* The way that a unit faces. In a field with BMZ_QUERY_HEADINGS, a cell's entries are in this order. */
typedef enum bmz_facing {
    BMZ_FACING_ANY = 0,
    BMZ_FACING_DOWN = 1,
    BMZ_FACING_RIGHT = 2,
    BMZ_FACING_UP = 3,
    BMZ_FACING_LEFT = 4
} bmz_facing;

/* A volume, closed exits, hexagons, knights, `move_table`, `links`, `wrap` and `turn_cost` make a lattice. It
 * has routes, fields of distances, batches, matrices and bmz_verify; the rest is BMZ_ERROR_UNSUPPORTED. */
typedef struct bmz_solver_options {
    size_t size;
    uint32_t method;        /* a bmz_method; the queue is for four moves with no costs */
    uint32_t moves;         /* 4, 8 or a BMZ_MOVES_ name; in a volume 6, 18 or 26. 0 means 4 or 6 */
    uint32_t corners;       /* a bmz_corners, with 8 moves; with 18 or 26, never or always */
    uint32_t diagonal;      /* a bmz_diagonal, with 8 moves */
    double diagonal_length; /* from 1 to 2, in place of `diagonal`, for cells that are square */
    /* The length of a step down and of a step right; 0 for 1. A diagonal is their hypotenuse. Hexagons,
     * knights and a `move_table` need all sides equal, and their lengths are multiplied by that. */
    double cell_height, cell_width;
    uint32_t cost_rule; /* a bmz_cost_rule */
    uint32_t on_wall;   /* a bmz_on_wall */
    /* The unit covers so many rows and columns, all of which must be floor and not blocked; 0 for 1. Its cell
     * is the top left one, and it pays that cell's cost. Above 1, the solver keeps a copy of the grid. */
    uint64_t unit_size;
    /* A layer over the grid, which follows its edits in time for the cells near them. Distances run from a
     * cell's centre to that of the nearest wall that is not soft, in cells. Cells within `clearance` are
     * closed. The cost of one at a distance d within `inflate` is multiplied by
     *     1 + inflate_weight * floor(252 * exp(-inflate_decay * (d - clearance))) / 252,
     * with 253 in place of the floor() within the clearance, where BMZ_ON_WALL_OPEN opens that. No cost
     * rises past BMZ_MAX_COST. With either radius, the solver keeps a copy of the grid. */
    double clearance, inflate;
    double inflate_decay;  /* 0 for 5.5 / inflate, at which the cost fades out just there */
    double inflate_weight; /* 0 for 1 */
    double cell_depth;     /* in a volume, the length of a step to the next level; 0 for 1 */
    /* These moves and no others, in place of `moves`. The table and the links are copied. */
    const bmz_move *move_table;
    size_t move_count;
    const bmz_link *links;
    size_t link_count;
    uint64_t wrap; /* a bmz_wrap; in a volume, within each level */
    /* With four moves, what each quarter turn costs, whatever its cell does. A link keeps the heading. */
    double turn_cost;
} bmz_solver_options;

/* The grid must outlive the solver. */
BMZ_API bmz_status bmz_solver_create(const bmz_grid *grid, const bmz_solver_options *options,
                                     bmz_solver **solver, bmz_error *error);
BMZ_API void bmz_solver_destroy(bmz_solver *solver);

/* The grid that the solver searches: its own or, with `clearance` or `inflate`, the copy that has those. Use
 * it to read costs, test lines of sight or build an index. It belongs to the solver, and is up to date as of
 * the solver's latest call. */
BMZ_API bmz_status bmz_solver_grid(bmz_solver *solver, const bmz_grid **grid, bmz_error *error);

typedef enum bmz_query_flag {
    BMZ_QUERY_PATH = 1,       /* give the cells of the route, not only its length */
    BMZ_QUERY_WITHIN = 2,     /* `within` is set */
    BMZ_QUERY_CLOSEST = 4,    /* with no path, give the route to the reachable cell nearest to a target */
    BMZ_QUERY_FIRST_STEP = 8, /* give the first step of the route; from an index, far cheaper than all */
    /* For a batch: `steps` is 0, so that pairs with a common end may share a search. */
    BMZ_QUERY_NO_STEPS = 16,
    /* For a field or a matrix of doubles or floats: what is not reached holds infinity, in place of -1. */
    BMZ_QUERY_UNREACHED_INF = 32,
    /* The field is the cost to its sources: for one with `initial`, and for bmz_field_route given both kinds
     * of end. */
    BMZ_QUERY_TO_SOURCES = 64,
    /* Pull the route taut into a polyline through cell centres, which crosses no wall and costs no more. A
     * line pays for each cell by the length within it; under BMZ_COST_ENTER, for its first at the cost of its
     * last, as a step does. The limit is for the route before that. */
    BMZ_QUERY_WAYPOINTS = 128,
    /* Of the shortest routes, give one with the fewest turns. */
    BMZ_QUERY_FEWEST_TURNS = 256,
    /* With a `turn_cost`, a field has rows x cols x 4 items: the cost to a target from each cell and heading,
     * or the cost from a start to stand there and face that way. More than BMZ_MAX_CELLS items are
     * BMZ_ERROR_LIMIT. */
    BMZ_QUERY_HEADINGS = 512,
    /* Give the route as a polyline of its ends and the cells where it turns. From an index, that takes no
     * time for the cells between. */
    BMZ_QUERY_TURNING_POINTS = 1024
} bmz_query_flag;

/* With several starts or targets, the nearest pair wins. All of them must be floor and not blocked, unless
 * the solver's `on_wall` says otherwise. */
typedef struct bmz_query {
    size_t size;
    uint64_t flags; /* bmz_query_flag values, joined with | */
    const bmz_cell *starts;
    size_t start_count;
    const bmz_cell *targets;
    size_t target_count;
    const bmz_cell *blocked; /* walls for this query alone, such as other units */
    size_t blocked_count;
    double within; /* look for no route longer than this */
    const bmz_progress *progress;
    /* To look a route up in. It is searched for anyway with blocked cells, values, extra costs, an end that
     * is opened, or more than 64 pairs of ends. */
    const bmz_index *index;
    /* How many threads may share one large field with eight moves or costs: 0 or 1 for the caller's alone, or
     * BMZ_ALL_PROCESSORS. The result is the same for any count. With more than one, they call the grid's
     * allocator. */
    size_t threads;
    /* What each start or target counts before any step; NULL for 0. Lengths, fields and the limit include it.
     * It may be below 0 only for a field with BMZ_QUERY_UNREACHED_INF. */
    const double *start_values, *target_values;
    /* For a field, beside its ends or in their place: such a value for each of the rows x cols cells, or
     * infinity for none. Those of walls and blocked cells do not count. It must not overlap the field. */
    const double *initial;
    /* Added to the costs of these cells for this query alone, as for a crowd: 0 or more, and those of one
     * cell add up. From the first such query on, the solver keeps a copy of the grid. */
    const bmz_cell *extra_cells;
    const double *extra_costs;
    size_t extra_count;
    /* A bmz_facing, which counts with a `turn_cost`: that of the starts or, in a field to targets, of each
     * cell. With none, the first step is free to go any way. */
    size_t facing;
} bmz_query;

#define BMZ_ALL_PROCESSORS SIZE_MAX

typedef struct bmz_route {
    size_t size;
    double length;  /* the cost of the route, with the values of its ends; -1 where there is none */
    uint64_t steps; /* the number of moves, or of a polyline's straight lines */
    bmz_cell start, target;
    /* With BMZ_QUERY_PATH, the steps + 1 cells from start to target; otherwise NULL.
     * They belong to the solver, and last until its next call. */
    const bmz_cell *path;
    bmz_cell first_step; /* with BMZ_QUERY_PATH or BMZ_QUERY_FIRST_STEP; the start if there are no steps */
    /* In place of `path`, with BMZ_MOVES_ANY, BMZ_QUERY_WAYPOINTS or BMZ_QUERY_TURNING_POINTS: the ends and
     * the bends, steps + 1 in all. Then `first_step` is the next of them, or at any angle the start. */
    const bmz_position *polyline;
} bmz_route;

/* Finds a shortest route. Set `route->size` first. Returns, short of an error:
 *
 *   BMZ_OK       `route` holds it.
 *   BMZ_NO_PATH  there is none. With BMZ_QUERY_CLOSEST, `route` leads instead to the reachable cell that
 *                is nearest to a target as the crow flies, and `route->target` is that cell.
 *   BMZ_BEYOND   there is none within the limit, and the walls within that many cells do not rule out
 *                a longer one. On a lattice they never do.
 *
 * Within a release, the route depends on the grid, the query and the options alone, unless memory runs
 * short. Which of several shortest routes comes back may change between releases, except with
 * BMZ_METHOD_QUEUE. */
BMZ_API bmz_status bmz_solve(bmz_solver *solver, const bmz_query *query, bmz_route *route, bmz_error *error);

typedef struct bmz_region_counts {
    size_t size;
    uint64_t regions;
    uint64_t floor_cells;
    uint64_t largest; /* the cells of the largest region */
} bmz_region_counts;

/* Finds the regions: the sets of cells that can reach each other under the solver's move rule. `labels`
 * gets rows x cols numbers, from 0 in reading order and -1 for a wall. It and `counts` may each be NULL.
 *
 * Until the next edit, the solver then knows in an instant that cells of two regions have no path.
 * It also works that out by itself, a little after each failed search. */
BMZ_API bmz_status bmz_regions(bmz_solver *solver, int32_t *labels, bmz_region_counts *counts,
                               bmz_error *error);

#ifdef __cplusplus
}
#endif
#endif
