#include "search/lattices/refusals.h"

#include "grid/cost_rows.h"

/* What makes it a lattice. Those that bend straight distances come first. */
static const char *name_of_lattice(const bmz_grid *grid, const bmz_solver_options *options) {
    if (grid->levels) return "a volume";
    if (is_hexagonal(options->moves)) return "hexagons";
    if (options->wrap) return "--wrap";
    if (grid->cells_with_closed_exits) return "thin walls or one-way cells";
    if (options->moves == BMZ_MOVES_KNIGHT) return "--moves knight";
    if (options->move_count) return "--move";
    return options->link_count ? "--links" : "--turn-cost";
}

static bmz_status refuse(const bmz_grid *grid, const bmz_solver_options *options, const char *what,
                         bmz_error *error) {
    return FAIL(error, BMZ_ERROR_UNSUPPORTED, "%s cannot be used with %s", what,
                name_of_lattice(grid, options));
}

bmz_status bmz_refuse_on_lattice(const Lattice *lattice, const char *what, bmz_error *error) {
    return refuse(lattice->grid, &lattice->options, what, error);
}

/* Exits may be closed at any time, so each query asks this again. */
static bmz_status check_company(const bmz_grid *grid, const bmz_solver_options *options, bmz_error *error) {
    const bool is_bent = grid->levels || is_hexagonal(options->moves) || options->wrap;
    const bool has_no_room = is_bent || grid->cells_with_closed_exits;
    const char *what = options->moves == BMZ_MOVES_ANY       ? "--moves any"
                       : options->method == BMZ_METHOD_QUEUE ? "the textbook search, --method queue,"
                       : is_bent && options->on_wall == BMZ_ON_WALL_NEAREST ? "--on-wall nearest"
                       : has_no_room && options->unit_size > 1              ? "--size"
                       : has_no_room && options->inflate > 0                ? "--inflate"
                       : has_no_room && options->clearance > 0              ? "--clearance"
                                                                            : NULL;
    return what ? refuse(grid, options, what, error) : BMZ_OK;
}

static bmz_status check_offset(const bmz_grid *grid, bmz_voxel offset, size_t move, bmz_error *error) {
    if (MIN(offset.level, MIN(offset.row, offset.col)) < -BMZ_MAX_SIDE ||
        MAX(offset.level, MAX(offset.row, offset.col)) > BMZ_MAX_SIDE)
        return FAIL(error, BMZ_ERROR_LIMIT, "move %zu reaches past the limit of %d cells", move + 1,
                    BMZ_MAX_SIDE);
    if (offset.level && !grid->levels)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "move %zu reaches another level, but the map is flat",
                    move + 1);
    return BMZ_OK;
}

static bmz_status check_move(const bmz_grid *grid, const bmz_move *move, size_t index, bmz_error *error) {
    TRY(check_offset(grid, move->offset, index, error));
    if (same_voxel(move->offset, (bmz_voxel){0}))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "move %zu goes nowhere: its offsets are all 0", index + 1);
    if (!(move->length >= BMZ_MIN_CELL_SIZE && move->length <= BMZ_MAX_CELL_SIZE))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "move %zu has %s; a length is from 1e-9 to 1e9", index + 1,
                    move->length > 0 ? "a length out of range" : "no length");
    if (move->need_count > BMZ_MAX_NEEDS)
        return FAIL(error, BMZ_ERROR_LIMIT, "move %zu needs more than the limit of %d cells", index + 1,
                    BMZ_MAX_NEEDS);
    if (move->need_count && !move->needs)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "move %zu counts cells that it does not point to", index + 1);
    for (uint32_t i = 0; i < move->need_count; i++) TRY(check_offset(grid, move->needs[i], index, error));
    return BMZ_OK;
}

static bmz_status check_moves(const bmz_grid *grid, const bmz_solver_options *options, bmz_error *error) {
    const uint32_t moves = options->moves;
    if (!options->move_table != !options->move_count)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a table of moves needs at least one move, and their count");
    if (options->move_count > BMZ_MAX_MOVES)
        return FAIL(error, BMZ_ERROR_LIMIT, "%zu moves are past the limit of %d", options->move_count,
                    BMZ_MAX_MOVES);
    for (size_t i = 0; i < options->move_count; i++) TRY(check_move(grid, &options->move_table[i], i, error));
    if (grid->levels && options->corners == BMZ_CORNERS_ONE)
        return FAIL(error, BMZ_ERROR_UNSUPPORTED, "in a volume, --corners is never or always");
    if (!grid->levels && options->cell_depth != 0)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "--cell-size has a depth, but the map is flat");
    const bool has_axes = moves != 0 && moves < BMZ_MOVES_ANY;
    if (!has_axes && (options->cell_height != options->cell_width ||
                      (grid->levels && options->cell_depth != options->cell_width)))
        return FAIL(error, BMZ_ERROR_UNSUPPORTED, "%s take no oblong --cell-size",
                    is_hexagonal(moves) ? "hexagons" : "moves with lengths of their own");
    return BMZ_OK;
}

static bmz_status check_wrap(const bmz_grid *grid, const bmz_solver_options *options, bmz_error *error) {
    if (options->wrap > BMZ_WRAP_BOTH) return FAIL(error, BMZ_ERROR_ARGUMENT, "unknown way to wrap");
    const bool by_rows = shoves_rows(options->moves);
    const int32_t lines = by_rows ? grid->rows : grid->cols;
    if (!is_hexagonal(options->moves) || !(options->wrap & (by_rows ? BMZ_WRAP_ROWS : BMZ_WRAP_COLS)) ||
        lines % 2 == 0)
        return BMZ_OK;
    return FAIL(
        error, BMZ_ERROR_ARGUMENT,
        "--wrap does not fit these hexagons: every other %s is shoved, so their number must be even, not %d",
        by_rows ? "row" : "column", lines);
}

static bmz_status check_links(const bmz_grid *grid, const bmz_solver_options *options, bmz_error *error) {
    if (options->link_count && !options->links)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the options count links that they do not point to");
    if (options->link_count > INT32_MAX) return FAIL(error, BMZ_ERROR_LIMIT, "there are too many links");
    for (size_t i = 0; i < options->link_count; i++) {
        const bmz_link *link = &options->links[i];
        TRY(bmz_check_on_grid(grid, link->from, "link's start", error));
        TRY(bmz_check_on_grid(grid, link->to, "link's end", error));
        if (!is_price(link->cost))
            return FAIL(error, BMZ_ERROR_ARGUMENT,
                        "the cost of the link from %s must be 0, or from 1e-100 to 1e100",
                        bmz_name_cell(grid, link->from).text);
    }
    return BMZ_OK;
}

bmz_status bmz_check_lattice_options(const bmz_grid *grid, const bmz_solver_options *options,
                                     bmz_error *error) {
    TRY(check_moves(grid, options, error));
    if (!is_price(options->turn_cost))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "--turn-cost must be 0, or from 1e-100 to 1e100");
    if (options->turn_cost > 0 && options->moves != 4)
        return FAIL(error, BMZ_ERROR_UNSUPPORTED, "--turn-cost is for four moves on a flat map");
    TRY(check_wrap(grid, options, error));
    TRY(check_links(grid, options, error));
    return check_company(grid, options, error);
}

bmz_status bmz_check_lattice_query(const Lattice *lattice, const bmz_query *query, Purpose purpose,
                                   bmz_error *error) {
    TRY(check_company(lattice->grid, &lattice->options, error));
    const char *what = purpose == FOR_FLOW                       ? "--flow"
                       : purpose == FOR_READING                  ? "reading a route off a field"
                       : query->flags & BMZ_QUERY_CLOSEST        ? "--closest"
                       : query->flags & BMZ_QUERY_WAYPOINTS      ? "--waypoints"
                       : query->flags & BMZ_QUERY_TURNING_POINTS ? "--turning-points"
                       : query->flags & BMZ_QUERY_FEWEST_TURNS   ? "--fewest-turns"
                                                                 : NULL;
    return what ? bmz_refuse_on_lattice(lattice, what, error) : BMZ_OK;
}
