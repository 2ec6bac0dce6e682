/* A maze that is yet to be solved, as classic text or as a picture in black and white. */
#include "write/font.h"
#include "write/stored_png.h"

enum { DOTS_IN_MARK = 10 };

typedef enum Look { LOOK_FLOOR, LOOK_WALL, LOOK_START, LOOK_TARGET } Look;

typedef struct Sheet {
    const bmz_grid *grid;
    bmz_cell start, target;
    int32_t zoom;
    Sink sink;
    StoredPng png;
    uint8_t *row;
} Sheet;

static Look look_of(const Sheet *sheet, bmz_cell cell) {
    if (same_cell(cell, sheet->start)) return LOOK_START;
    if (same_cell(cell, sheet->target)) return LOOK_TARGET;
    return is_floor(sheet->grid, cell) ? LOOK_FLOOR : LOOK_WALL;
}

static bool goes_on(const Sheet *sheet, int32_t row, int32_t rows) {
    return !sheet->sink.refused && (row % ROWS_PER_REPORT != 0 ||
                                    carry_on(sheet->sink.canvas->progress, (uint64_t)row, (uint64_t)rows));
}

static bmz_status put_text(Sheet *sheet) {
    const int32_t rows = sheet->grid->rows, cols = sheet->grid->cols;
    bmz_sink_print(&sheet->sink, "%d %d\n", rows, cols);
    sheet->row[cols] = '\n';
    for (bmz_cell cell = {0, 0}; cell.row < rows; cell.row++) {
        if (!goes_on(sheet, cell.row, rows)) return BMZ_ERROR_CANCELLED;
        for (cell.col = 0; cell.col < cols; cell.col++)
            sheet->row[cell.col] = (uint8_t) ".#ST"[look_of(sheet, cell)];
        bmz_sink_put(&sheet->sink, sheet->row, (size_t)cols + 1);
    }
    return BMZ_OK;
}

/* A mark is a square, no wider than the reader takes a spot to be. If there is room it has its letter, for a
 * printer with no colour. */
static bool mark_covers(const Sheet *sheet, Look look, int32_t y, int32_t x) {
    const int32_t zoom = sheet->zoom, longer = MAX(sheet->grid->rows, sheet->grid->cols) * zoom;
    const int32_t side = MAX(1, MIN(zoom, longer / 3)), edge = (zoom - side) / 2, dot = side / DOTS_IN_MARK;
    return MIN(y, x) >= edge && MAX(y, x) < edge + side &&
           !bmz_text_covers(look == LOOK_START ? "S" : "T", dot, y - (zoom - GLYPH_ROWS * dot) / 2,
                            x - (zoom - GLYPH_COLS * dot) / 2);
}

static void pack_row(const Sheet *sheet, int32_t row, int32_t y, size_t size) {
    size_t at = 0;
    memset(sheet->row, 0, size);
    for (int32_t col = 0; col < sheet->grid->cols; col++) {
        const Look look = look_of(sheet, (bmz_cell){row, col});
        for (int32_t x = 0; x < sheet->zoom; x++, at++)
            if (look <= LOOK_WALL || mark_covers(sheet, look, y, x))
                sheet->row[at / 4] |= (uint8_t)(look << (6 - at % 4 * 2));
    }
    /* Spare bits are walls: no decoder looks at them, but a seed promises the same bytes. */
    for (; at < 4 * size; at++) sheet->row[at / 4] |= (uint8_t)(LOOK_WALL << (6 - at % 4 * 2));
}

static bmz_status put_picture(Sheet *sheet) {
    static const Colour by_look[STORED_COLOURS] = {{255, 255, 255}, {0, 0, 0}, {0, 200, 0}, {255, 0, 0}};
    const int32_t zoom = sheet->zoom, width = sheet->grid->cols * zoom, height = sheet->grid->rows * zoom;
    const size_t size = ((size_t)width + 3) / 4;
    bmz_stored_png_begin(&sheet->png, &sheet->sink, width, height, by_look);
    for (int32_t y = 0; y < height; y++) {
        if (!goes_on(sheet, y, height)) return BMZ_ERROR_CANCELLED;
        const int32_t row = y / zoom;
        if (y % zoom == 0 || row == sheet->start.row || row == sheet->target.row)
            pack_row(sheet, row, y % zoom, size);
        bmz_stored_png_put_row(&sheet->png, sheet->row, size);
    }
    bmz_stored_png_finish(&sheet->png);
    return BMZ_OK;
}

static bmz_status check_ends(const bmz_grid *grid, const bmz_query *ends, bmz_error *error) {
    if (ends->start_count != 1 || ends->target_count != 1 || !ends->starts || !ends->targets ||
        same_cell(*ends->starts, *ends->targets))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a maze is drawn with one start, and one target elsewhere");
    TRY(bmz_check_on_grid(grid, *ends->starts, "start", error));
    return bmz_check_on_grid(grid, *ends->targets, "target", error);
}

static bmz_status check_canvas(const bmz_grid *grid, const bmz_canvas *canvas, bmz_error *error) {
    if (canvas->format != BMZ_DRAW_PNG && canvas->format != BMZ_DRAW_TEXT)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a maze is drawn as txt or png only");
    if (canvas->width || canvas->height)
        return FAIL(error, BMZ_ERROR_ARGUMENT,
                    "a maze is not fitted to a width or a height: give --cell-pixels");
    if (canvas->cell_pixels && canvas->format != BMZ_DRAW_PNG)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "--cell-pixels is for a picture: give -o FILE.png");
    const uint64_t zoom = canvas->cell_pixels, width = zoom * (uint64_t)grid->cols,
                   height = zoom * (uint64_t)grid->rows;
    if (MAX(width, height) <= (uint64_t)BMZ_MAX_SIDE && width * height <= BMZ_MAX_CELLS) return BMZ_OK;
    return FAIL(error, BMZ_ERROR_LIMIT,
                "the picture is past the limit of %d pixels a side or %" PRIu64
                " in all: give a smaller --cell-pixels",
                BMZ_MAX_SIDE, BMZ_MAX_CELLS);
}

bmz_status bmz_draw_maze(const bmz_grid *grid, const bmz_query *query, const bmz_canvas *canvas,
                         bmz_error *error) {
    bmz_canvas room;
    bmz_query ends;
    TRY(bmz_canvas_adopt(&room, canvas, TAKES_CELL_PIXELS, error));
    TRY(adopt(&ends, sizeof ends, query, error));
    TRY(bmz_check_squares(grid, &room, "the drawing of an unsolved maze", error));
    TRY(check_canvas(grid, &room, error));
    TRY(check_ends(grid, &ends, error));
    Sheet sheet = {.grid = grid,
                   .start = *ends.starts,
                   .target = *ends.targets,
                   .zoom = (int32_t)MAX(1, room.cell_pixels),
                   .sink = {.canvas = &room}};
    sheet.row = allocate(&grid->allocator, (size_t)grid->cols * (size_t)sheet.zoom + 1);
    if (!sheet.row) return FAIL_MEMORY(error);
    const bmz_status status = room.format == BMZ_DRAW_PNG ? put_picture(&sheet) : put_text(&sheet);
    bmz_release(&grid->allocator, sheet.row);
    return status == BMZ_OK ? bmz_sink_finish(&sheet.sink, error) : with_message(status, error);
}
