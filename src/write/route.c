/* From a query and its route to a scene, and on to the writer of its format. */
#include "write/scene.h"

#include "search/solver.h"

enum { VISITS_PER_REPORT = 1 << 18 };

static bmz_status take_path(Scene *scene, const bmz_route *route, bmz_error *error) {
    if (route->length < 0) return BMZ_OK;
    if (!route->path)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the route has no cells: solve with BMZ_QUERY_PATH");
    if (route->steps >= BMZ_MAX_CELLS)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the route has more steps than any grid has cells");
    const bmz_cell *cells = route->path;
    for (size_t i = 0; i <= route->steps; i++) {
        if (!on_grid(scene->grid, cells[i]))
            return bmz_check_on_grid(scene->grid, cells[i], "route's cell", error);
        if (i > 0 && MAX(apart(cells[i - 1].row, cells[i].row), apart(cells[i - 1].col, cells[i].col)) != 1)
            return FAIL(error, BMZ_ERROR_ARGUMENT, "the route cannot go from %d,%d to %d,%d in one step",
                        cells[i - 1].row, cells[i - 1].col, cells[i].row, cells[i].col);
    }
    scene->path = (Ends){cells, route->steps + 1};
    if (scene->starts.count == 0) scene->starts = (Ends){cells, 1};
    if (scene->targets.count == 0) scene->targets = (Ends){cells + route->steps, 1};
    return BMZ_OK;
}

static bool meets_a_target(const Scene *scene) {
    for (size_t i = 0; scene->path.count > 0 && i < scene->targets.count; i++)
        if (same_cell(scene->targets.cells[i], scene->path.cells[scene->path.count - 1])) return true;
    return false;
}

static bmz_status find_reached(Scene *scene, Flood *flood, const bmz_progress *progress, bmz_error *error) {
    if (!bmz_flood_begin(flood, scene->floor, scene->starts)) return FAIL_MEMORY(error);
    while (!flood_is_complete(flood)) {
        if (!bmz_flood_advance(flood, flood->visits + VISITS_PER_REPORT)) return FAIL_MEMORY(error);
        if (!carry_on(progress, 0, 0)) return FAIL_CANCELLED(error);
    }
    scene->reached = flood->reached;
    return BMZ_OK;
}

static bmz_status draw(bmz_solver *solver, const Job *job, const bmz_route *route, const bmz_canvas *canvas,
                       bmz_error *error) {
    Scene scene = {.grid = solver->grid, .floor = job->floor, .starts = job->starts, .targets = job->targets};
    if (route) {
        bmz_route given;
        TRY(adopt(&given, sizeof given, route, error));
        TRY(take_path(&scene, &given, error));
        if (scene.starts.count > 0 && !meets_a_target(&scene))
            TRY(find_reached(&scene, &solver->flood, canvas->progress, error));
    }
    if (canvas->format == BMZ_DRAW_PNG) return bmz_draw_png(&scene, canvas, error);
    if (canvas->format == BMZ_DRAW_SVG) return bmz_draw_svg(&scene, canvas, error);
    return bmz_draw_characters(&scene, canvas, error);
}

bmz_status bmz_draw_route(bmz_solver *solver, const bmz_query *query, const bmz_route *route,
                          const bmz_canvas *canvas, bmz_error *error) {
    bmz_canvas room;
    TRY(bmz_canvas_adopt(&room, canvas, error));
    if (room.format == BMZ_DRAW_GIF)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a GIF shows a search, not a route");
    bmz_query given;
    TRY(adopt(&given, sizeof given, query, error));
    Job job;
    TRY(bmz_job_begin(solver, &given, &job, error));
    const bmz_status status = draw(solver, &job, route, &room, error);
    bmz_job_end(solver, &job);
    return status;
}
