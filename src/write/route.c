/* From a query and its route to a scene, and on to the writer of its format. */
#include "search/lattices/legal.h"
#include "search/lattices/reach.h"
#include "write/scene.h"

#include "grid/sight.h"
#include "read/maze.h"
#include "search/solver.h"

/* What a polyline is drawn from, or a route on a lattice. */
typedef struct Tracing {
    Cells bends, cells;
    LIST(bmz_voxel) offsets;
    Tile *reached;
} Tracing;

/* The cell at a place in half cells; on a border, one that is floor if any is. */
static bmz_cell cell_under(const Scene *scene, double row, double col) {
    const Box touched = box_on_grid(scene->grid, (Box){(int32_t)ceil(row / 2) - 1, (int32_t)ceil(col / 2) - 1,
                                                       (int32_t)(row / 2), (int32_t)(col / 2)});
    FOR_EACH_SQUARE(cell, touched, 1)
        if (plane_has(scene->grid, scene->floor, cell)) return cell;
    return (bmz_cell){touched.top, touched.left};
}

/* Adds a cell for each row or column, whichever are more, whose middle the line reaches. So those of two
 * lines touch at their bend. False for want of memory. */
static bool trace_line(const Scene *scene, Halves from, Halves to, Cells *cells) {
    const int32_t rows = apart(from.row, to.row), cols = apart(from.col, to.col), span = MAX(rows, cols);
    for (int32_t gone = 1 + (rows > cols ? from.row : from.col) % 2; gone <= span; gone += 2)
        if (!LIST_PUSH(&scene->grid->allocator, cells,
                       cell_under(scene, from.row + (double)(to.row - from.row) * gone / span,
                                  from.col + (double)(to.col - from.col) * gone / span)))
            return false;
    return true;
}

static bmz_status take_polyline(Scene *scene, const bmz_route *route, Tracing *tracing, bmz_error *error) {
    const bmz_allocator *allocator = &scene->grid->allocator;
    for (size_t i = 0; i <= route->steps; i++) {
        Halves to;
        if (!halves_of_position(scene->grid, route->polyline[i], &to))
            return FAIL(error, BMZ_ERROR_ARGUMENT,
                        "position %zu of the polyline is off the map, or not whole or a half", i);
        if (!LIST_PUSH(allocator, &tracing->bends, to) ||
            !(i > 0 ? trace_line(scene, tracing->bends.items[i - 1], to, &tracing->cells)
                    : LIST_PUSH(allocator, &tracing->cells, cell_under(scene, to.row, to.col))))
            return FAIL_MEMORY(error);
    }
    scene->bends = (Ends){tracing->bends.items, tracing->bends.count};
    scene->path = (Ends){tracing->cells.items, tracing->cells.count};
    return BMZ_OK;
}

static bmz_status take_steps(Scene *scene, const Problem *problem, const bmz_route *route, Tracing *tracing,
                             bmz_error *error) {
    const bmz_cell *cells = route->path;
    for (size_t i = 0; i <= route->steps; i++) {
        if (!on_grid(scene->grid, cells[i]))
            return bmz_check_on_grid(scene->grid, cells[i], "route's cell", error);
        if (i == 0) continue;
        if (problem->lattice) {
            const bmz_voxel offset = bmz_offset_of_step(problem, cells[i - 1], cells[i]);
            if (!LIST_PUSH(&scene->grid->allocator, &tracing->offsets, offset)) return FAIL_MEMORY(error);
            scene->has_leaps |= !is_walked(offset) || crosses_edge(scene, cells[i - 1], offset);
        } else if (MAX(apart(cells[i - 1].row, cells[i].row), apart(cells[i - 1].col, cells[i].col)) != 1) {
            return FAIL(error, BMZ_ERROR_ARGUMENT, "the route cannot go from %s to %s in one step",
                        bmz_name_cell(scene->grid, cells[i - 1]).text,
                        bmz_name_cell(scene->grid, cells[i]).text);
        }
    }
    scene->offsets = tracing->offsets.items;
    scene->path = (Ends){cells, (size_t)route->steps + 1};
    return BMZ_OK;
}

static bmz_status take_route(Scene *scene, const Problem *problem, const bmz_route *route, Tracing *tracing,
                             bmz_error *error) {
    if (route->length < 0) return BMZ_OK;
    if (!route->path && !route->polyline)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the route has no cells: solve with BMZ_QUERY_PATH");
    if (!route->path && problem->lattice) return bmz_refuse_on_lattice(problem->lattice, "a polyline", error);
    if (route->steps >= BMZ_MAX_CELLS)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the route has more steps than any grid has cells");
    TRY(route->path ? take_steps(scene, problem, route, tracing, error)
                    : take_polyline(scene, route, tracing, error));
    if (scene->starts.count == 0) scene->starts = (Ends){scene->path.cells, 1};
    if (scene->targets.count == 0) scene->targets = (Ends){scene->path.cells + scene->path.count - 1, 1};
    return BMZ_OK;
}

static bool meets_a_target(const Scene *scene) {
    for (size_t i = 0; scene->path.count > 0 && i < scene->targets.count; i++)
        if (same_cell(scene->targets.cells[i], scene->path.cells[scene->path.count - 1])) return true;
    return false;
}

static bmz_status find_reached(Scene *scene, bmz_solver *solver, const Problem *problem, Tracing *tracing,
                               const bmz_progress *progress, bmz_error *error) {
    if (problem->lattice) {
        if (!expect_plane(scene->grid, &tracing->reached)) return FAIL_MEMORY(error);
        scene->reached = tracing->reached;
        return bmz_reach_on_lattice(problem, scene->starts, progress, tracing->reached, error);
    }
    Flood *flood = &solver->desk->planner.scratch.flood;
    TRY(with_message(bmz_flood_all(flood, problem, scene->starts, progress), error));
    scene->reached = flood->reached.bits;
    return BMZ_OK;
}

static bmz_status draw_scene(bmz_solver *solver, const Problem *problem, const Tile *floor,
                             const bmz_route *route, Tracing *tracing, const bmz_canvas *canvas,
                             bmz_error *error) {
    Scene scene = {.grid = solver->grid,
                   .floor = floor,
                   .starts = problem->starts,
                   .targets = problem->targets,
                   .tiling = tiling_of(solver->grid, solver->options.moves)};
    /* The margin round a maze is soft too, but is drawn as wall. */
    if (canvas->maze && canvas->maze->frame.resolution > 0) scene.unknown = original_of(solver)->soft;
    if (route) {
        bmz_route given;
        TRY(adopt(&given, sizeof given, route, error));
        TRY(take_route(&scene, problem, &given, tracing, error));
        if (scene.starts.count > 0 && !meets_a_target(&scene))
            TRY(find_reached(&scene, solver, problem, tracing, canvas->progress, error));
    }
    if (canvas->format == BMZ_DRAW_PNG) return bmz_draw_png(&scene, canvas, error);
    if (canvas->format == BMZ_DRAW_SVG) return bmz_draw_svg(&scene, canvas, error);
    return bmz_draw_characters(&scene, canvas, error);
}

static bmz_status draw(bmz_solver *solver, const Problem *problem, const Tile *floor, const bmz_route *route,
                       const bmz_canvas *canvas, bmz_error *error) {
    Tracing tracing = {0};
    const bmz_status status = draw_scene(solver, problem, floor, route, &tracing, canvas, error);
    RELEASE_ALL(&solver->grid->allocator, tracing.bends.items, tracing.cells.items, tracing.offsets.items,
                tracing.reached);
    return status;
}

/* Where it has no room is no wall to the eye, so the floor is that of a unit of one cell. */
static bmz_status draw_for_large_unit(bmz_solver *solver, const Problem *problem, const bmz_query *query,
                                      const bmz_route *route, const bmz_canvas *canvas, bmz_error *error) {
    const bmz_query blocked = {.blocked = query->blocked, .blocked_count = query->blocked_count};
    Problem seen;
    TRY(bmz_problem_begin(&solver->for_grid.problems, solver->grid, &solver->rule, &blocked, FOR_ROUTE, &seen,
                          error));
    const bmz_status status = draw(solver, problem, seen.floor, route, canvas, error);
    bmz_problem_end(&solver->for_grid.problems, &seen);
    return status;
}

bmz_status bmz_draw_route(bmz_solver *solver, const bmz_query *query, const bmz_route *route,
                          const bmz_canvas *canvas, bmz_error *error) {
    bmz_canvas room;
    TRY(bmz_canvas_adopt(&room, canvas, TAKES_NEITHER, error));
    if (room.format == BMZ_DRAW_GIF)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a GIF shows a search, not a route");
    bmz_query given;
    TRY(adopt(&given, sizeof given, query, error));
    Problem problem;
    TRY(bmz_solver_begin(solver, &given, FOR_ROUTE, &problem, error));
    const bmz_status status = solver->placing.unit_size > 1
                                  ? draw_for_large_unit(solver, &problem, &given, route, &room, error)
                                  : draw(solver, &problem, problem.floor, route, &room, error);
    bmz_solver_end(solver, &problem);
    return status;
}
