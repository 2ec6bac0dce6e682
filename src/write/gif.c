/* A search as an animated GIF, through cgif. That takes its own memory from malloc. */
#include "write/film.h"
#include "write/sink.h"

#if BITMAZE_HAVE_GIF
#include <cgif.h>
#include <stdlib.h>

static bmz_status check_cells(const bmz_grid *grid, const bmz_cell *cells, uint64_t count, const char *role,
                              bmz_error *error) {
    if (count > 0 && !cells) return FAIL(error, BMZ_ERROR_ARGUMENT, "a %s is counted but not given", role);
    for (uint64_t i = 0; i < count; i++)
        if (!on_grid(grid, cells[i])) return bmz_check_on_grid(grid, cells[i], role, error);
    return BMZ_OK;
}

static bmz_status check_film(const Film *film, bmz_error *error) {
    const bmz_trace *trace = &film->trace;
    bool sound = trace->layer_count > 0 && trace->layer_starts;
    for (size_t i = 0; sound && i < trace->layer_count; i++)
        sound = trace->layer_starts[i] <= trace->layer_starts[i + 1];
    if (!sound) return FAIL(error, BMZ_ERROR_ARGUMENT, "the trace is not one that bmz_explain gave");
    const bmz_grid *grid = film->grid;
    TRY(check_cells(grid, trace->queue, trace->layer_starts[trace->layer_count], "queued cell", error));
    TRY(check_cells(grid, film->query.starts, film->query.start_count, "start", error));
    TRY(check_cells(grid, film->query.targets, film->query.target_count, "target", error));
    TRY(check_cells(grid, film->query.blocked, film->query.blocked_count, "blocked cell", error));
    return check_cells(grid, film->route.path, film->route.path ? film->route.steps + 1 : 0, "route's cell",
                       error);
}

/* The sink remembers a refusal, so cgif need not unwind from one. */
static int take_bytes(void *sink, const uint8_t *bytes, const size_t count) {
    bmz_sink_put(sink, bytes, count);
    return 0;
}

/* Debian's cgif 0.3 does not check what malloc returns. It holds up to three frames, their codes and a table.
 */
static bool has_room_for_cgif(const Film *film) {
    enum { BYTES_PER_PIXEL = 12, TABLE_BYTES = 3 << 20 };
    void *volatile room =
        malloc((size_t)film->frame_width * (size_t)film->frame_height * BYTES_PER_PIXEL + TABLE_BYTES);
    const bool found = room != NULL;
    free(room);
    return found;
}

static bmz_status encode(Film *film, const bmz_canvas *canvas, bmz_error *error) {
    Sink sink = {.canvas = canvas};
    uint8_t palette[FILM_COLOURS * 3];
    bmz_film_palette(palette);
    CGIF *gif = cgif_newgif(&(CGIF_Config){.pGlobalPalette = palette,
                                           .numGlobalPaletteEntries = FILM_COLOURS,
                                           .attrFlags = CGIF_ATTR_IS_ANIMATED,
                                           .numLoops = CGIF_INFINITE_LOOP,
                                           .width = (uint16_t)film->frame_width,
                                           .height = (uint16_t)film->frame_height,
                                           .pWriteFn = take_bytes,
                                           .pContext = &sink});
    if (!gif) return FAIL_MEMORY(error);
    bmz_status status = BMZ_OK;
    for (uint64_t frame = 0; frame < film->frame_count && status == BMZ_OK; frame++) {
        CGIF_FrameConfig config = {.pImageData = film->pixels,
                                   .genFlags =
                                       CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                                   .delay = bmz_film_paint(film, frame)};
        if (cgif_addframe(gif, &config) != CGIF_OK)
            status = BMZ_ERROR_MEMORY;
        else if (sink.refused || !carry_on(canvas->progress, frame + 1, film->frame_count))
            status = BMZ_ERROR_CANCELLED;
    }
    if (cgif_close(gif) != CGIF_OK && status == BMZ_OK) status = BMZ_ERROR_MEMORY;
    return status == BMZ_OK ? bmz_sink_finish(&sink, error) : with_message(status, error);
}

static bmz_status record(Film *film, const bmz_canvas *canvas, bmz_error *error) {
    TRY(check_film(film, error));
    const bool begun = bmz_film_begin(film, canvas->width, canvas->height) && has_room_for_cgif(film);
    const bmz_status status = begun ? encode(film, canvas, error) : FAIL_MEMORY(error);
    bmz_film_end(film);
    return status;
}
#else
static bmz_status record(const Film *film, const bmz_canvas *canvas, bmz_error *error) {
    (void)film;
    (void)canvas;
    return FAIL(error, BMZ_ERROR_UNSUPPORTED,
                "this build cannot write GIF: install libcgif-dev and build again");
}
#endif

bmz_status bmz_draw_search(const bmz_grid *grid, const bmz_query *query, const bmz_trace *trace,
                           const bmz_route *route, const bmz_canvas *canvas, bmz_error *error) {
    bmz_canvas room;
    TRY(bmz_canvas_adopt(&room, canvas, TAKES_NEITHER, error));
    if (room.format != BMZ_DRAW_GIF)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a search is drawn only as a GIF");
    TRY(bmz_check_squares(grid, &room, "the animation of a search", error));
    Film film = {.grid = grid, .notation = {.base = (int32_t)room.base, .xy = room.xy != 0}};
    TRY(adopt(&film.query, sizeof film.query, query, error));
    TRY(adopt(&film.trace, sizeof film.trace, trace, error));
    TRY(adopt(&film.route, sizeof film.route, route, error));
    return record(&film, &room, error);
}
