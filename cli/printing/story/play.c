/* The search played on a terminal. Unless a key pauses it, that takes a bounded time. */
#include "printing/story/board.h"
#include "printing/terminal.h"
#include "system/keyboard.h"
#include "system/system.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { CAPTION_LINES = 3, WAVE_FRAMES = 200, WALK_FRAMES = 60 };
static const double WAVE_SECONDS = 12, WALK_SECONDS = 3, LONGEST_FRAME = 0.5;
static const double EARLY = 0.02; /* a wait may end this much before its time, by a coarse clock */

typedef struct Player {
    const cli_story *story;
    cli_screen screen;
    cli_board board;
    bool numbers, colour, has_keys, paused;
    int64_t beat; /* there is one for each layer, and then one for each cell of the walk back */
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

static int64_t last_beat(const cli_story *story) {
    return story->found ? 2 * story->last_layer + 1 : story->last_layer;
}

static cli_moment moment_of(const Player *player) {
    const int64_t last = player->story->last_layer;
    if (player->beat <= last) return (cli_moment){.layer = player->beat};
    return (cli_moment){.layer = last, .step = last_beat(player->story) - player->beat, .over = true};
}

static void show_frame(const Player *player) {
    static const char LINE_END[] = "\033[K\n";
    const cli_story *story = player->story;
    const cli_moment moment = moment_of(player);
    bmz_cli_say("\033[H");
    put_board(player, moment, LINE_END);
    if (!moment.over) {
        bmz_cli_say("Layer %" PRId64 "%s", moment.layer, LINE_END);
        bmz_cli_put_queue(story, moment.layer, player->screen.cols);
    } else {
        const bmz_cell cell = story->route.path[moment.step];
        bmz_cli_say("Walking back through the parents: %s, in layer %" PRId64 "%s", bmz_cli_name(cell).text,
                    moment.step, LINE_END);
    }
    if (player->has_keys)
        bmz_cli_say("%s%s   arrows: step   Home, End: jump   q: quit", LINE_END,
                    player->paused ? "Paused. Space: play" : "Space: pause");
    bmz_cli_say("\033[J");
    bmz_cli_flush_streams();
}

/* The wave and the walk each have a beat for every layer, and show at most this many after their first. */
static int64_t frames_of_part(const Player *player) {
    return lesser(player->story->last_layer, moment_of(player).over ? WALK_FRAMES : WAVE_FRAMES);
}

static double frame_seconds(const Player *player) {
    const double frames = (double)(frames_of_part(player) + 1);
    return moment_of(player).over ? fmin(LONGEST_FRAME / 2, WALK_SECONDS / frames)
                                  : fmin(LONGEST_FRAME, WAVE_SECONDS / frames);
}

static int64_t next_frame_beat(const Player *player) {
    const int64_t last = player->story->last_layer, frames = frames_of_part(player);
    const int64_t within = player->beat % (last + 1);
    if (within == last) return player->beat + 1;
    const int64_t frame = ((within + 1) * frames + last - 1) / last;
    return player->beat - within + last * frame / frames;
}

static void pause_at(Player *player, int64_t beat) {
    player->beat = greater(0, lesser(beat, last_beat(player->story)));
    player->paused = true;
}

/* False to quit. The page keys are what a presenter's remote control sends. */
static bool obey(Player *player, int key) {
    switch (key) {
    case ' ': player->paused = !player->paused; break;
    case KEY_LEFT:
    case KEY_UP:
    case KEY_PAGE_UP:
    case ',':
    case 'h': pause_at(player, player->beat - 1); break;
    case KEY_RIGHT:
    case KEY_DOWN:
    case KEY_PAGE_DOWN:
    case '.':
    case 'l': pause_at(player, player->beat + 1); break;
    case KEY_HOME: pause_at(player, 0); break;
    case KEY_END: pause_at(player, last_beat(player->story)); break;
    case KEY_ESCAPE:
    case KEY_HANG_UP:
    case 'q':
    case 'Q': return false;
    default: break;
    }
    return true;
}

/* Whatever ends a wait, the frame is drawn again: the process may have been stopped, and its screen lost. */
static void play(Player *player) {
    for (double due = bmz_cli_seconds() + frame_seconds(player); player->beat <= last_beat(player->story);) {
        show_frame(player);
        const bool was_paused = player->paused;
        const int key = bmz_cli_wait_for_key(was_paused ? INFINITY : due - bmz_cli_seconds());
        if (!obey(player, key)) return;
        if (player->paused || (!was_paused && bmz_cli_seconds() < due - EARLY)) continue;
        if (!was_paused) player->beat = next_frame_beat(player);
        due = bmz_cli_seconds() + frame_seconds(player);
    }
}

bool bmz_cli_play_story(const cli_story *story) {
    Player player = {.story = story,
                     .screen = bmz_cli_window_size(STANDARD_OUTPUT),
                     .colour = bmz_cli_has_colour(STANDARD_OUTPUT)};
    fit_board(&player);
    if (!bmz_cli_fill_board(story, &player.board)) return false;
    player.has_keys = bmz_cli_enter_screen();
    play(&player);
    bmz_cli_leave_screen();
    /* The last frame stays, on the ordinary screen. */
    put_board(&player, (cli_moment){.layer = story->last_layer, .over = true}, "\n");
    bmz_cli_put_verdict(story);
    bmz_cli_say("\n");
    free(player.board.spots);
    return true;
}
