#include "printing/story/board.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* Of the terminal's 256 colours. The wave runs from yellow to indigo, as in the pictures. */
enum { INK = 16, PAPER = 231, WALL = 235, FLOOR = 254, FRONT = 215, ROUTE = 202, START = 35, TARGET = 135 };
static const int WAVE[] = {186, 150, 114, 78, 72, 36, 37, 31, 25, 61, 60, 54};
enum { WAVE_COUNT = sizeof WAVE / sizeof *WAVE, FIRST_DARK_WAVE = 7 };

int bmz_cli_say(const char *format, ...) {
    char text[512];
    va_list values;
    va_start(values, format);
    const int length = vsnprintf(text, sizeof text, format, values);
    va_end(values);
    put_text(bmz_cli_stdout(), text);
    return length;
}

static cli_spot *spot_of(const cli_board *board, bmz_cell cell) {
    if (cell.row < board->corner.row || cell.col < board->corner.col) return NULL;
    const int32_t row = (cell.row - board->corner.row) / board->block.row;
    if (row >= board->rows) return NULL;
    const int32_t col = (cell.col - board->corner.col) / board->block.col;
    return col < board->cols ? &board->spots[(size_t)row * (size_t)board->cols + (size_t)col] : NULL;
}

/* Two thirds, so that a block of corridors, which is half wall, counts as floor. */
static bool is_mostly_wall(const bmz_grid *grid, bmz_cell corner, bmz_cell block) {
    int64_t walls = 0;
    for (int32_t row = 0; row < block.row; row++)
        for (int32_t col = 0; col < block.col; col++)
            walls += bmz_grid_is_wall(grid, (bmz_cell){corner.row + row, corner.col + col});
    return 3 * walls > 2 * (int64_t)block.row * block.col;
}

static void mark(const cli_board *board, const bmz_cell *cells, size_t count, char symbol) {
    for (size_t i = 0; i < count; i++) {
        cli_spot *spot = spot_of(board, cells[i]);
        if (spot) spot->symbol = symbol;
    }
}

bool bmz_cli_fill_board(const cli_story *story, cli_board *board) {
    cli_spot *spot = board->spots = calloc((size_t)board->rows * (size_t)board->cols, sizeof *spot);
    if (!spot) return false;
    for (int32_t row = 0; row < board->rows; row++)
        for (int32_t col = 0; col < board->cols; col++) {
            const bmz_cell corner = {board->corner.row + row * board->block.row,
                                     board->corner.col + col * board->block.col};
            *spot++ = (cli_spot){-1, -1, is_mostly_wall(story->grid, corner, board->block) ? '#' : '.'};
        }
    const bmz_trace *trace = &story->trace;
    for (int64_t layer = 0; layer <= story->last_layer; layer++)
        for (uint64_t i = trace->layer_starts[layer]; i < trace->layer_starts[layer + 1]; i++) {
            spot = spot_of(board, trace->queue[i]);
            if (spot && spot->layer < 0) spot->layer = layer;
        }
    for (uint64_t step = 0; story->found && step <= story->route.steps; step++) {
        spot = spot_of(board, story->route.path[step]);
        if (spot) spot->step = (int64_t)step;
    }
    mark(board, story->query.targets, story->query.target_count, 'T');
    mark(board, story->query.starts, story->query.start_count, 'S');
    return true;
}

int bmz_cli_number_width(const cli_story *story) {
    return snprintf(NULL, 0, "[%" PRId64 "]", story->last_layer);
}

static bool is_mark(cli_spot spot) { return spot.symbol == 'S' || spot.symbol == 'T'; }
static bool is_reached(cli_spot spot, cli_moment now) { return spot.layer >= 0 && spot.layer <= now.layer; }
static bool is_queued(cli_spot spot, cli_moment now) { return !now.over && spot.layer == now.layer; }
static bool is_walked(cli_spot spot, cli_moment now) { return now.over && spot.step >= now.step; }

static int colour_of(const cli_story *story, cli_spot spot, cli_moment now) {
    if (is_mark(spot)) return spot.symbol == 'S' ? START : TARGET;
    if (is_walked(spot, now)) return ROUTE;
    if (spot.symbol == '#') return WALL;
    if (is_queued(spot, now)) return FRONT;
    return is_reached(spot, now) ? WAVE[spot.layer * WAVE_COUNT / (story->last_layer + 1)] : FLOOR;
}

static int ink_on(int colour) {
    for (int i = FIRST_DARK_WAVE; i < WAVE_COUNT; i++)
        if (colour == WAVE[i]) return PAPER;
    return colour == WALL ? WALL : INK;
}

static void set_colours(int ink, int paper) { bmz_cli_say("\033[38;5;%d;48;5;%dm", ink, paper); }

void bmz_cli_put_numbers(const cli_story *story, const cli_board *board, int32_t row, cli_moment moment,
                         bool colour) {
    const int width = bmz_cli_number_width(story);
    for (int32_t col = 0; col < board->cols; col++) {
        const cli_spot spot = board->spots[row * board->cols + col];
        if (colour) set_colours(ink_on(colour_of(story, spot, moment)), colour_of(story, spot, moment));
        if (spot.symbol == '#') {
            bmz_cli_say("%.*s", width, "############");
            continue;
        }
        char label[24] = {spot.symbol};
        if (!is_mark(spot) && is_reached(spot, moment)) snprintf(label, sizeof label, "%" PRId64, spot.layer);
        const char *around = is_walked(spot, moment) ? "()" : is_queued(spot, moment) ? "[]" : "  ";
        bmz_cli_say("%*c%s%c", width - 1 - (int)strlen(label), around[0], label, around[1]);
    }
    if (colour) bmz_cli_say("\033[0m");
}

static char symbol_of(cli_spot spot, cli_moment now) {
    if (is_mark(spot)) return spot.symbol;
    if (is_walked(spot, now)) return '*';
    if (spot.symbol == '#') return '#';
    if (is_queued(spot, now)) return '@';
    return is_reached(spot, now) ? 'o' : '.';
}

void bmz_cli_put_blocks(const cli_story *story, const cli_board *board, int32_t row, cli_moment moment,
                        bool colour) {
    const cli_spot *spots = &board->spots[(size_t)row * (size_t)board->cols];
    int last_upper = -1, last_lower = -1;
    for (int32_t col = 0; col < board->cols; col++) {
        if (!colour) {
            put_char(bmz_cli_stdout(), symbol_of(spots[col], moment));
            continue;
        }
        const int upper = colour_of(story, spots[col], moment);
        const int lower = row + 1 < board->rows ? colour_of(story, spots[board->cols + col], moment) : -1;
        if (upper != last_upper || lower != last_lower) {
            if (lower < 0)
                bmz_cli_say("\033[38;5;%dm", upper);
            else
                set_colours(upper, lower);
        }
        last_upper = upper;
        last_lower = lower;
        put_text(bmz_cli_stdout(), "\u2580");
    }
    if (colour) bmz_cli_say("\033[0m");
}

void bmz_cli_put_queue(const cli_story *story, int64_t layer, int room) {
    enum { RESERVE = 28 }; /* for one more cell, and the count of the rest */
    const uint64_t end = story->trace.layer_starts[layer + 1];
    uint64_t i = story->trace.layer_starts[layer];
    room -= bmz_cli_say("queue:");
    for (; i < end && room > RESERVE; i++)
        room -= bmz_cli_say(" %s", bmz_cli_name(story->trace.queue[i]).text);
    if (i < end) bmz_cli_say(" and %" PRIu64 " more", end - i);
}

void bmz_cli_put_verdict(const cli_story *story) {
    if (story->found)
        bmz_cli_say("The shortest route takes %" PRIu64 " step%s.", story->route.steps,
                    story->route.steps == 1 ? "" : "s");
    else
        bmz_cli_say("There is no path: the answer is -1.");
}
