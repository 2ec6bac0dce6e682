#include "search/weighted/lines.h"

static bool is_kept(const Lines *lines, int move) { return lines->with_stops || move == LINE_RIGHT; }

/* Works out the 64 stops from that byte on. A way opens where the wall beside a run has just ended; or,
 * where corners may be cut, is just about to. */
static void find_stops(const Lines *lines, const Line *line, int64_t byte) {
    uint64_t stops = ~bits_from(line->open, 8 * byte);
    for (int side = -1; side <= 1; side += 2) {
        const uint8_t *beside = line->open + byte + side * (int64_t)line->pitch;
        const uint64_t here = bits_from(beside, 0);
        stops |= lines->cuts_corners ? ~here & (here >> 1 | (uint64_t)beside[8] << 63)
                                     : here & ~(here << 1 | beside[-1] >> 7);
    }
    memcpy(line->stop + byte, &stops, sizeof stops);
}

static void put_bit(uint8_t *string, int64_t place, bool value) {
    string[place >> 3] = (uint8_t)((string[place >> 3] & ~(1 << (place & 7))) | value << (place & 7));
}

static void put_cell(Lines *lines, bmz_cell cell, bool open) {
    for (int move = 0; move < 4; move++) {
        const Line *line = &lines->of[move];
        if (!is_kept(lines, move)) continue;
        put_bit(line->open, line_place(line, cell), open);
        for (int side = -1; lines->with_stops && side <= 1; side++)
            find_stops(lines, line, line_place(line, cell) / 8 - 1 + side * (int64_t)line->pitch);
    }
}

static Tile half_turned(Tile cells) {
    cells = __builtin_bswap64(cells);
    cells = (cells >> 4 & FIRST_COL * 0x0f) | (cells & FIRST_COL * 0x0f) << 4;
    cells = (cells >> 2 & FIRST_COL * 0x33) | (cells & FIRST_COL * 0x33) << 2;
    return (cells >> 1 & FIRST_COL * 0x55) | (cells & FIRST_COL * 0x55) << 1;
}

static void copy_tiles(const Line *line, int move, const bmz_grid *grid) {
    const bool backward = move >= 2;
    for (bmz_cell corner = {0, 0}; corner.row < grid->rows; corner.row += 8)
        for (corner.col = 0; corner.col < grid->cols; corner.col += 8) {
            Tile cells = grid->tiles[tile_of(grid, corner)];
            if (!cells) continue;
            if (MOVES[move].row) cells = transposed(cells);
            if (backward) cells = half_turned(cells);
            uint8_t *to =
                line->open + line_place(line, backward ? moved(corner, (bmz_cell){7, 7}) : corner) / 8;
            for (size_t i = 0; i < 8; i++) to[i * line->pitch] = (uint8_t)(cells >> 8 * i);
        }
}

/* Each string has a border eight cells wide all round, and a margin for whole-word reads at its ends. */
static bool build(Lines *lines, const bmz_grid *grid) {
    const size_t across = (size_t)grid->stride + 1, down = ((size_t)grid->rows + 7) / 8 + 2;
    const size_t size = 8 * across * down, margin = MAX(across, down) + 16, spacing = size + 2 * margin;
    const size_t strings = lines->with_stops ? 8 : 1;
    if (!LIST_RESERVE(&grid->allocator, &lines->memory, strings * spacing)) return false;
    uint8_t *next = (uint8_t *)memset(lines->memory.items, 0, strings * spacing) + margin;
    for (int move = 0; move < 4; move++) {
        if (!is_kept(lines, move)) continue;
        Line *line = &lines->of[move];
        const int64_t sign = move >= 2 ? -1 : 1;
        line->pitch = MOVES[move].row ? down : across;
        line->per_row = sign * (MOVES[move].row ? 1 : 8 * (int64_t)across);
        line->per_col = sign * (MOVES[move].row ? 8 * (int64_t)down : 1);
        line->origin = (sign < 0 ? 8 * (int64_t)size - 1 : 0) + line_step(line, (bmz_cell){8, 8});
        line->open = next;
        copy_tiles(line, move, grid);
        if (!lines->with_stops) break;
        line->stop = next + spacing;
        for (size_t byte = 0; byte < size; byte += 8) find_stops(lines, line, (int64_t)byte);
        if (move < 3) next += 2 * spacing;
    }
    return true;
}

bool bmz_lines_begin(Lines *lines, const bmz_grid *grid, const Job *job, bool with_stops) {
    if (lines->built && lines->with_stops >= with_stops && grid->edits - lines->edits <= JOURNAL_LENGTH) {
        for (uint64_t edit = lines->edits; edit < grid->edits; edit++)
            put_cell(lines, grid->journal[edit % JOURNAL_LENGTH],
                     is_floor(grid, grid->journal[edit % JOURNAL_LENGTH]));
    } else {
        lines->with_stops = with_stops;
        lines->built = build(lines, grid);
        if (!lines->built) return false;
    }
    lines->edits = grid->edits;
    for (size_t i = 0; i < job->blocked.count; i++) put_cell(lines, job->blocked.cells[i], false);
    for (int move = 0; lines->with_stops && move < 4; move++)
        for (size_t i = 0; i < job->targets.count; i++)
            put_bit(lines->of[move].stop, line_place(&lines->of[move], job->targets.cells[i]), true);
    return true;
}

void bmz_lines_end(Lines *lines, const bmz_grid *grid, const Job *job) {
    for (size_t i = 0; i < job->blocked.count; i++)
        put_cell(lines, job->blocked.cells[i], is_floor(grid, job->blocked.cells[i]));
    for (int move = 0; lines->with_stops && move < 4; move++)
        for (size_t i = 0; i < job->targets.count; i++)
            find_stops(lines, &lines->of[move], line_place(&lines->of[move], job->targets.cells[i]) / 8);
}
