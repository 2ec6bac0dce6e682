/* The search played on a terminal, in a bounded time. */
#include "printing/story/board.h"
#include "printing/terminal.h"
#include "system/system.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { CAPTION_LINES = 3, WAVE_FRAMES = 200, WALK_FRAMES = 60 };
static const double WAVE_SECONDS = 12, WALK_SECONDS = 3, LONGEST_FRAME = 0.5;

typedef struct Player {
    const cli_story *story;
    cli_screen screen;
    cli_board board;
    bool numbers, colour;
} Player;

static int32_t divide_up(int32_t count, int32_t by) { return (count + by - 1) / by; }

/* With numbers if they fit; else as small blocks, of as many cells as it takes. */
static void fit_board(Player *player) {
    const int32_t rows = bmz_grid_rows(player->story->grid), cols = bmz_grid_cols(player->story->grid);
    const int32_t lines = (int32_t)greater(1, player->screen.rows - CAPTION_LINES);
    const int32_t room = (int32_t)greater(1, player->screen.cols - 1);
    player->numbers = rows <= lines && cols <= room / bmz_cli_number_width(player->story);
    bmz_cell block = {1, 1};
    if (rows > lines || cols > room) {
        block.col = (int32_t)greater(divide_up(rows, 2 * lines), divide_up(cols, room));
        block.row = player->colour ? block.col : 2 * block.col;
    }
    player->board =
        (cli_board){.block = block, .rows = divide_up(rows, block.row), .cols = divide_up(cols, block.col)};
}

static void put_board(const Player *player, cli_moment moment, const char *line_end) {
    const int32_t rows_a_line = player->colour && !player->numbers ? 2 : 1;
    for (int32_t row = 0; row < player->board.rows; row += rows_a_line) {
        (player->numbers ? bmz_cli_put_numbers : bmz_cli_put_blocks)(player->story, &player->board, row,
                                                                     moment, player->colour);
        put_text(bmz_cli_stdout(), line_end);
    }
}

static void put_frame(const Player *player, cli_moment moment) {
    static const char LINE_END[] = "\033[K\n";
    const cli_story *story = player->story;
    bmz_cli_say("\033[H");
    put_board(player, moment, LINE_END);
    if (!moment.over) {
        bmz_cli_say("Layer %" PRId64 "%s", moment.layer, LINE_END);
        bmz_cli_put_queue(story, moment.layer, player->screen.cols);
    } else {
        const bmz_cell cell = story->route.path[moment.step];
        bmz_cli_say("Walking back through the parents: %s, in layer %" PRId64, bmz_cli_name(cell).text,
                    moment.step);
    }
    bmz_cli_say("\033[J");
}

static void play(const Player *player) {
    const int64_t last = player->story->last_layer;
    int64_t frames = lesser(last, WAVE_FRAMES);
    for (int64_t frame = 0; frame <= frames; frame++) {
        put_frame(player, (cli_moment){.layer = last * frame / greater(frames, 1)});
        bmz_cli_pause(fmin(LONGEST_FRAME, WAVE_SECONDS / (double)(frames + 1)));
    }
    frames = lesser(last, WALK_FRAMES);
    for (int64_t frame = frames; player->story->found && frame >= 0; frame--) {
        put_frame(player,
                  (cli_moment){.layer = last, .step = last * frame / greater(frames, 1), .over = true});
        bmz_cli_pause(fmin(LONGEST_FRAME / 2, WALK_SECONDS / (double)(frames + 1)));
    }
}

bool bmz_cli_play_story(const cli_story *story) {
    Player player = {.story = story,
                     .screen = bmz_cli_window_size(STANDARD_OUTPUT),
                     .colour = bmz_cli_has_colour(STANDARD_OUTPUT)};
    fit_board(&player);
    if (!bmz_cli_fill_board(story, &player.board)) return false;
    bmz_cli_enter_screen();
    play(&player);
    bmz_cli_leave_screen();
    /* The last frame stays, on the ordinary screen. */
    put_board(&player, (cli_moment){.layer = story->last_layer, .over = true}, "\n");
    bmz_cli_put_verdict(story);
    bmz_cli_say("\n");
    free(player.board.spots);
    return true;
}
