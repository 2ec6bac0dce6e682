#include "write/sink.h"

#include "search/lattices/tiling.h"

#include <stdarg.h>
#include <stdio.h>

bmz_status bmz_canvas_adopt(bmz_canvas *ours, const bmz_canvas *theirs, unsigned takes, bmz_error *error) {
    TRY(adopt(ours, sizeof *ours, theirs, error));
    if (!ours->write) return FAIL(error, BMZ_ERROR_ARGUMENT, "the canvas has no `write` function");
    if (ours->format > BMZ_DRAW_GIF)
        return FAIL(error, BMZ_ERROR_UNSUPPORTED, "that format needs a later bitmaze than " BMZ_VERSION);
    if (ours->cell_pixels && !(takes & TAKES_CELL_PIXELS))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "only bmz_draw_maze takes `cell_pixels`");
    if (ours->legend && !(takes & TAKES_LEGEND))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "only a heat map has a legend");
    if (ours->base > 1) return FAIL(error, BMZ_ERROR_ARGUMENT, "--base is 0 or 1");
    return BMZ_OK;
}

bmz_status bmz_check_squares(const bmz_grid *grid, const bmz_canvas *canvas, const char *what,
                             bmz_error *error) {
    const char *lattice = grid->levels                                   ? "a volume"
                          : has_hexagons(tiling_of(grid, canvas->moves)) ? "hexagons"
                          : grid->cells_with_closed_exits                ? "thin walls or one-way cells"
                                                                         : NULL;
    return lattice ? FAIL(error, BMZ_ERROR_UNSUPPORTED, "%s cannot show %s", what, lattice) : BMZ_OK;
}

static void flush(Sink *sink) {
    if (sink->count > 0 && !sink->refused)
        sink->refused = !sink->canvas->write(sink->canvas->context, sink->bytes, sink->count);
    sink->count = 0;
}

void bmz_sink_put(Sink *sink, const void *bytes, size_t count) {
    for (const char *next = bytes; count > 0;) {
        const size_t taken = MIN(count, sizeof sink->bytes - sink->count);
        memcpy(sink->bytes + sink->count, next, taken);
        sink->count += taken;
        next += taken;
        count -= taken;
        if (sink->count == sizeof sink->bytes) flush(sink);
    }
}

void bmz_sink_print(Sink *sink, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (length > 0) bmz_sink_put(sink, text, MIN((size_t)length, sizeof text - 1));
}

bmz_status bmz_sink_finish(Sink *sink, bmz_error *error) {
    flush(sink);
    return sink->refused ? FAIL_CANCELLED(error) : BMZ_OK;
}
