#include "read/outer_wall/outline.h"

bool bmz_outline_of_box(const bmz_allocator *allocator, Box box, Outline *outline) {
    if (!LIST_RESERVE(allocator, &outline->rows, (size_t)box_rows(box))) return false;
    outline->top = box.top;
    outline->rows.count = (size_t)box_rows(box);
    for (size_t i = 0; i < outline->rows.count; i++) outline->rows.items[i] = (Span){box.left, box.right};
    return true;
}

static bool is_corner(bmz_cell before, bmz_cell cell, bmz_cell after) {
    return (int64_t)(cell.col - before.col) * (after.row - before.row) >
           (int64_t)(after.col - before.col) * (cell.row - before.row);
}

/* Andrew's monotone chain, down the right side; the left side is mirrored to be one. */
static void stretch_side(Outline *hull, bool left, bmz_cell *corners) {
    Span *spans = hull->rows.items;
    size_t count = 0;
    for (int32_t row = 0; row < (int32_t)hull->rows.count; row++) {
        if (spans[row].right < 0) continue;
        const bmz_cell cell = {row, left ? -spans[row].left : spans[row].right};
        while (count >= 2 && !is_corner(corners[count - 2], corners[count - 1], cell)) count--;
        corners[count++] = cell;
    }
    for (size_t i = 1; i < count; i++) {
        const bmz_cell from = corners[i - 1], by = moved_back(corners[i], from);
        for (int32_t down = 1; down < by.row; down++) {
            const int64_t rise = (int64_t)by.col * down;
            const int32_t col = from.col + (int32_t)(rise / by.row - (rise % by.row < 0));
            *(left ? &spans[from.row + down].left : &spans[from.row + down].right) = left ? -col : col;
        }
    }
}

bool bmz_outline_hull(const bmz_allocator *allocator, const Outline *a, const Outline *b, Outline *hull) {
    hull->top = MIN(a->top, b->top);
    const size_t rows = (size_t)(MAX(outline_bottom(a), outline_bottom(b)) - hull->top) + 1;
    if (!LIST_RESERVE(allocator, &hull->rows, rows)) return false;
    bmz_cell *corners = allocate(allocator, rows * sizeof *corners);
    if (!corners) return false;
    hull->rows.count = rows;
    for (int32_t row = hull->top; row <= outline_bottom(hull); row++)
        hull->rows.items[row - hull->top] = span_around(span_at(a, row), span_at(b, row));
    stretch_side(hull, true, corners);
    stretch_side(hull, false, corners);
    bmz_release(allocator, corners);
    return true;
}

static Span grown_span(const Outline *outline, int32_t row, int32_t reach) {
    const Span span = span_around(span_at(outline, row),
                                  span_around(span_at(outline, row - reach), span_at(outline, row + reach)));
    return (Span){span.left - reach, span.right + reach};
}

/* Lists the cell that it leaves, but not the one that it reaches. */
static bool walk(const bmz_allocator *allocator, Cells *edge, bmz_cell *at, bmz_cell to) {
    while (!same_cell(*at, to)) {
        if (!LIST_PUSH(allocator, edge, *at)) return false;
        at->row += (to.row > at->row) - (to.row < at->row);
        at->col += (to.col > at->col) - (to.col < at->col);
    }
    return true;
}

bool bmz_outline_trace(const bmz_allocator *allocator, const Outline *outline, int32_t reach, Cells *edge) {
    const int32_t top = outline->top - reach, bottom = outline_bottom(outline) + reach;
    bmz_cell at = {top, grown_span(outline, top, reach).left};
    edge->count = 0;
    for (int32_t row = top; row <= bottom; row++) {
        const int32_t right = grown_span(outline, row, reach).right;
        if (!walk(allocator, edge, &at, (bmz_cell){at.row, MIN(at.col, right)}) ||
            !walk(allocator, edge, &at, (bmz_cell){row, at.col}) ||
            !walk(allocator, edge, &at, (bmz_cell){row, right}))
            return false;
    }
    for (int32_t row = bottom; row >= top; row--) {
        const int32_t left = grown_span(outline, row, reach).left;
        if (!walk(allocator, edge, &at, (bmz_cell){at.row, MAX(at.col, left)}) ||
            !walk(allocator, edge, &at, (bmz_cell){row, at.col}) ||
            !walk(allocator, edge, &at, (bmz_cell){row, left}))
            return false;
    }
    return true;
}

/* The cells of the box in the tile whose first cell is `corner`. */
static Tile box_mask(Box box, bmz_cell corner) {
    const int left = MAX(box.left - corner.col, 0), right = MIN(box.right - corner.col, 7);
    const int top = MAX(box.top - corner.row, 0), bottom = MIN(box.bottom - corner.row, 7);
    const Tile columns = (Tile)(0xff << left & 0xff >> (7 - right)) * 0x0101010101010101;
    return columns & UINT64_MAX << 8 * top & UINT64_MAX >> 8 * (7 - bottom);
}

int64_t bmz_walls_in(const bmz_grid *grid, Box box) {
    int64_t count = 0;
    for (bmz_cell at = {box.top & ~7, 0}; at.row <= box.bottom; at.row += 8)
        for (at.col = box.left & ~7; at.col <= box.right; at.col += 8)
            count += count_bits(~grid->tiles[tile_of(grid, at)] & box_mask(box, at));
    return count;
}

static bool fill_row(const bmz_grid *grid, Tile *plane, int32_t row, int32_t left, int32_t right,
                     bool value) {
    if (left > right) return false;
    const Box box = {row, left, row, right};
    Tile changed = 0;
    FOR_EACH_SQUARE(at, box, 8) {
        Tile *tile = &plane[tile_of(grid, at)];
        const Tile flipped = (value ? ~*tile : *tile) & box_mask(box, at);
        *tile ^= flipped;
        changed |= flipped;
    }
    return changed != 0;
}

bool bmz_fill_outside(const bmz_grid *grid, Tile *plane, const Outline *outline, Box box, bool value) {
    bool changed = false;
    for (int32_t row = box.top; row <= box.bottom; row++) {
        const Span span = span_at(outline, row);
        changed |= fill_row(grid, plane, row, box.left, MIN(box.right, span.left - 1), value);
        if (span.right >= 0)
            changed |= fill_row(grid, plane, row, MAX(box.left, span.right + 1), box.right, value);
    }
    return changed;
}
