/* The search told in words. Its length has a bound, whatever the maze. */
#include "printing/story/board.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    PAGE_WIDTH = 80,
    BOARD_WIDTH = 100,
    BOARD_ROWS = 25,
    ALL_LAYERS = 40, /* of more than this, only the first and the last are told */
    FIRST_LAYERS = 10,
    LAST_LAYERS = 2,
    MOST_TAKES = 8,
    MOST_PARENTS = 40
};

static int32_t first_in_view(int32_t centre, int32_t shown, int32_t all) {
    return (int32_t)greater(0, lesser(centre - shown / 2, all - shown));
}

/* Of a large maze, this shows the part where the route meets the layer. */
static bool put_board(const cli_story *story, cli_moment moment) {
    const int32_t rows = bmz_grid_rows(story->grid), cols = bmz_grid_cols(story->grid);
    const bmz_cell centre = story->found ? story->route.path[moment.layer]
                                         : story->trace.queue[story->trace.layer_starts[moment.layer]];
    cli_board board = {.block = {1, 1},
                       .rows = (int32_t)lesser(rows, BOARD_ROWS),
                       .cols = (int32_t)lesser(cols, BOARD_WIDTH / bmz_cli_number_width(story))};
    board.corner.row = first_in_view(centre.row, board.rows, rows);
    board.corner.col = first_in_view(centre.col, board.cols, cols);
    if (!bmz_cli_fill_board(story, &board)) return false;
    const int32_t top = board.corner.row + bmz_cli_notation.base,
                  left = board.corner.col + bmz_cli_notation.base;
    if (board.rows < rows || board.cols < cols)
        bmz_cli_say("  only rows %d to %d and columns %d to %d are shown\n", top, top + board.rows - 1, left,
                    left + board.cols - 1);
    for (int32_t row = 0; row < board.rows; row++) {
        bmz_cli_say("    ");
        bmz_cli_put_numbers(story, &board, row, moment, false);
        bmz_cli_say("\n");
    }
    free(board.spots);
    return true;
}

static bool are_neighbours(bmz_cell a, bmz_cell b) { return abs(a.row - b.row) + abs(a.col - b.col) == 1; }

/* A cell adds all its unseen neighbours at once, so they are the next run of the queue that touches it. */
static void put_takes(const cli_story *story, int64_t layer) {
    const bmz_trace *trace = &story->trace;
    const uint64_t first = trace->layer_starts[layer], queued = trace->layer_starts[trace->layer_count];
    uint64_t child = trace->layer_starts[layer + 1];
    const bool ends_here = story->found && layer == story->last_layer;
    const uint64_t end = ends_here ? trace->taken - 1 : child;
    for (uint64_t i = first; i < end && i < first + MOST_TAKES; i++) {
        const bmz_cell cell = trace->queue[i];
        const uint64_t first_child = child;
        bmz_cli_say("  take %s, add", bmz_cli_name(cell).text);
        for (; child < queued && are_neighbours(cell, trace->queue[child]); child++)
            bmz_cli_say(" %s", bmz_cli_name(trace->queue[child]).text);
        bmz_cli_say("%s\n", child == first_child ? " nothing" : "");
    }
    if (end > first + MOST_TAKES)
        bmz_cli_say("  take %" PRIu64 " more in the same way\n", end - first - MOST_TAKES);
    if (ends_here) bmz_cli_say("  take %s: the target\n", bmz_cli_name(story->route.target).text);
}

static void put_walk_back(const cli_story *story) {
    bmz_cli_say("\nEvery earlier layer was finished without meeting a target, so no route is\n"
                "shorter. Walk back from parent to parent; ( ) marks the route.\n");
    const int64_t steps = (int64_t)story->route.steps;
    for (int64_t step = steps; step > 0; step--) {
        if (steps > MOST_PARENTS && step == steps - MOST_PARENTS / 2) {
            bmz_cli_say("  left out: %" PRId64 " of the steps\n", steps - MOST_PARENTS);
            step = MOST_PARENTS / 2;
        }
        const bmz_cell cell = story->route.path[step], parent = story->route.path[step - 1];
        bmz_cli_say("  %s came from %s\n", bmz_cli_name(cell).text, bmz_cli_name(parent).text);
    }
    bmz_cli_say("  %s is the start\n", bmz_cli_name(story->route.start).text);
}

bool bmz_cli_tell_story(const cli_story *story) {
    bmz_cli_say("Breadth-first search on %d x %d cells, each named %s.\n"
                "Take the cell at the front of the queue. Add its unseen neighbours at the back\n"
                "(down, right, up, left), and keep it as their parent. Stop on taking a target.\n"
                "A cell's number is its layer: its steps from the start. [ ] marks the queue.\n",
                bmz_grid_rows(story->grid), bmz_grid_cols(story->grid), cell_form());
    const int64_t last = story->last_layer;
    for (int64_t layer = 0; layer <= last; layer++) {
        if (last > ALL_LAYERS && layer == FIRST_LAYERS) {
            bmz_cli_say("\nLayers %d to %" PRId64
                        " are left out; --animate and -o FILE.gif show the whole search.\n",
                        FIRST_LAYERS, last - LAST_LAYERS);
            layer = last - LAST_LAYERS + 1;
        }
        bmz_cli_say("\nLayer %" PRId64 "\n  ", layer);
        bmz_cli_put_queue(story, layer, PAGE_WIDTH - 2);
        bmz_cli_say("\n");
        if (!put_board(story, (cli_moment){.layer = layer})) return false;
        put_takes(story, layer);
    }
    if (story->found)
        put_walk_back(story);
    else
        bmz_cli_say("\nThe queue is empty. Every cell in reach was taken, and none was a target.\n");
    if (!put_board(story, (cli_moment){.layer = last, .over = true})) return false;
    bmz_cli_say("\nCells taken from the queue: %zu.\n", story->trace.taken);
    bmz_cli_put_verdict(story);
    bmz_cli_say("\n");
    return true;
}
