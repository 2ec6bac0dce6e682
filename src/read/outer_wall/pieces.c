/* Floods each piece in turn, a run of a row at a time, and rubs it out of a copy of the walls. */
#include "read/outer_wall/pieces.h"

typedef struct Run {
    int32_t row;
    Span span;
} Run;

typedef struct Flood {
    const bmz_grid *grid;
    size_t words;
    uint64_t *walls; /* row bits of those that are left */
    Span *reach;     /* of the present piece, in each row of the grid */
    Box box;         /* round it */
    LIST(Run) waiting;
} Flood;

static uint64_t *row_of(const Flood *flood, int32_t row) { return flood->walls + (size_t)row * flood->words; }

/* Takes the whole of each run that has a cell in these columns. */
static bool take_runs(Flood *flood, int32_t row, int32_t left, int32_t right) {
    if (row < 0 || row >= flood->grid->rows) return true;
    uint64_t *bits = row_of(flood, row);
    const size_t cols = (size_t)flood->grid->cols, limit = MIN((size_t)right + 1, cols);
    for (size_t col = (size_t)MAX(left, 0); (col = row_find(bits, limit, col, true)) < limit;) {
        while (col > 0 && row_has(bits, col - 1)) col--;
        const size_t end = row_find(bits, cols, col, false);
        const Span span = {(int32_t)col, (int32_t)end - 1};
        for (; col < end; col++) bits[col / 64] ^= UINT64_C(1) << col % 64;
        flood->reach[row] = span_around(flood->reach[row], span);
        flood->box = box_around(flood->box, (Box){row, span.left, row, span.right});
        if (!LIST_PUSH(&flood->grid->allocator, &flood->waiting, (Run){row, span})) return false;
    }
    return true;
}

static bool keep_if_large(const Flood *flood, Pieces *pieces) {
    const int32_t size = box_rows(flood->box) + box_cols(flood->box);
    if (pieces->count < MOST_PIECES) pieces->count++;
    Piece *piece = &pieces->items[pieces->count - 1];
    if (size <= piece->size) return true;
    if (!bmz_outline_of_box(&flood->grid->allocator, flood->box, &piece->rows)) return false;
    memcpy(piece->rows.rows.items, flood->reach + flood->box.top, piece->rows.rows.count * sizeof(Span));
    for (piece->size = size; piece > pieces->items && piece[-1].size < size; piece--)
        SWAP(Piece, piece[0], piece[-1]);
    return true;
}

static bool take_piece(Flood *flood, bmz_cell seed, Pieces *pieces) {
    flood->box = box_of(seed);
    if (!take_runs(flood, seed.row, seed.col, seed.col)) return false;
    while (flood->waiting.count > 0) {
        const Run run = flood->waiting.items[--flood->waiting.count];
        for (int32_t row = run.row - 1; row <= run.row + 1; row += 2)
            if (!take_runs(flood, row, run.span.left - 1, run.span.right + 1)) return false;
    }
    if (!keep_if_large(flood, pieces)) return false;
    for (int32_t row = flood->box.top; row <= flood->box.bottom; row++) flood->reach[row] = NO_SPAN;
    return true;
}

static bool take_pieces(Flood *flood, Pieces *pieces) {
    const bmz_grid *grid = flood->grid;
    const size_t cols = (size_t)grid->cols;
    for (int32_t row = 0; row < grid->rows; row++) {
        uint64_t *bits = row_of(flood, row);
        bmz_plane_get_row(grid, grid->tiles, row, bits);
        for (size_t i = 0; i < flood->words; i++) bits[i] = ~bits[i];
        bits[flood->words - 1] &= UINT64_MAX >> (-cols & 63);
        flood->reach[row] = NO_SPAN;
    }
    for (int32_t row = 0; row < grid->rows; row++)
        for (size_t col = 0; (col = row_find(row_of(flood, row), cols, col, true)) < cols;)
            if (!take_piece(flood, (bmz_cell){row, (int32_t)col}, pieces)) return false;
    return true;
}

bool bmz_find_pieces(const bmz_grid *grid, Pieces *pieces) {
    Flood flood = {.grid = grid, .words = row_words((size_t)grid->cols)};
    flood.walls = allocate(&grid->allocator, flood.words * (size_t)grid->rows * sizeof *flood.walls);
    flood.reach = allocate(&grid->allocator, (size_t)grid->rows * sizeof *flood.reach);
    const bool done = flood.walls && flood.reach && take_pieces(&flood, pieces);
    RELEASE_ALL(&grid->allocator, flood.walls, flood.reach, flood.waiting.items);
    return done;
}

void bmz_release_pieces(const bmz_allocator *allocator, Pieces *pieces) {
    for (size_t i = 0; i < pieces->count; i++) bmz_release(allocator, pieces->items[i].rows.rows.items);
}
