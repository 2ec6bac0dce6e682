#include "write/film_labels.h"

#include "write/font.h"

#include <stdio.h>

enum { MOST_LAYERS = 400, LEAST_ZOOM = 16, MOST_QUEUE_LINES = 3, DOTS_IN_MARK = 20 };

/* The caption, in dots. Each cell of the queue is on a chip. */
enum { LEAST_WIDTH = 120, MARGIN = 4, CHIP_RIM = 2, CHIP_GAP = 2 };
enum { CHIP_HEIGHT = GLYPH_ROWS + 2 * CHIP_RIM, LINE_HEIGHT = CHIP_HEIGHT + CHIP_GAP };

static const char QUEUE[] = "QUEUE";

typedef struct Words {
    char text[32];
} Words;

static Words words_of(const char *before, uint64_t number, const char *after) {
    Words words;
    snprintf(words.text, sizeof words.text, "%s%" PRIu64 "%s", before, number, after);
    return words;
}

/* Places count pixels from the top left of the frame. */
static void fill(const Film *film, bmz_cell corner, int32_t rows, int32_t cols, uint8_t colour) {
    for (int32_t y = 0; y < rows; y++)
        memset(frame_pixel(film, corner.row + y, corner.col), colour, (size_t)cols);
}

static void put_text(const Film *film, bmz_cell corner, const char *text, int32_t dot, uint8_t ink) {
    for (int32_t y = 0; y < GLYPH_ROWS * dot; y++)
        for (int32_t x = 0; x < text_width(text) * dot; x++)
            if (bmz_text_covers(text, dot, y, x)) *frame_pixel(film, corner.row + y, corner.col + x) = ink;
}

static uint8_t ink_on(uint8_t ground) {
    const bool light = ground == FILM_FRONT || (ground >= FILM_RAMP && ground < FILM_DARK_RAMP);
    return light ? WALL_SHADE : FILM_HALO;
}

static void label_cell(const Film *film, bmz_cell cell, const char *text, int32_t dot, uint8_t ground) {
    const int32_t zoom = film->zoom;
    const int32_t rows = GLYPH_ROWS * dot, cols = text_width(text) * dot;
    const bmz_cell corner = {cell.row * zoom + (zoom - rows) / 2,
                             film->left + cell.col * zoom + (zoom - cols) / 2};
    put_text(film, corner, text, dot, ink_on(ground));
}

void bmz_number_cell(const Film *film, bmz_cell cell, uint64_t layer, uint8_t ground) {
    label_cell(film, cell, words_of("", layer, "").text, film->cell_dot, ground);
}

void bmz_letter_mark(const Film *film, bmz_cell cell, uint8_t ground) {
    label_cell(film, cell, ground == FILM_START ? "S" : "T", MAX(1, film->zoom / DOTS_IN_MARK), ground);
}

/* Where the chips of a queue go. All are as wide as the longest name needs, so that they stand in columns. */
typedef struct Chips {
    int32_t left, width; /* in dots */
    uint64_t in_line;
} Chips;

static Chips chips_of(const Film *film) {
    const bmz_cell last = {film->grid->rows - 1, film->grid->cols - 1};
    Chips chips = {.left = MARGIN + text_width(QUEUE) + GLYPH_PITCH,
                   .width = text_width(name_of(film->notation, last).text) + 2 * CHIP_RIM};
    const int32_t room = film->frame_width / film->caption_dot - chips.left - MARGIN + CHIP_GAP;
    chips.in_line = (uint64_t)(room / (chips.width + CHIP_GAP));
    return chips;
}

static uint64_t queue_length(const Film *film, uint64_t layer) {
    return film->trace.layer_starts[layer + 1] - film->trace.layer_starts[layer];
}

static int32_t caption_height(const Film *film, uint64_t queue_lines) {
    return (2 * MARGIN + (1 + (int32_t)queue_lines) * LINE_HEIGHT - CHIP_GAP) * film->caption_dot;
}

bool bmz_labels_plan(Film *film, int32_t width, int32_t height) {
    const uint64_t highest = MAX(film->layers - 1, film->route.path ? film->route.steps : 0);
    if (highest >= MOST_LAYERS || width < LEAST_WIDTH) return false;
    Film plan = *film;
    const int32_t rows = film->grid->rows, cols = film->grid->cols;
    plan.caption_dot = MIN(width, height) >= 3 * LEAST_WIDTH ? 2 : 1;
    plan.zoom =
        MIN(LARGEST_ZOOM, MIN(width / cols, (height - caption_height(&plan, MOST_QUEUE_LINES)) / rows));
    /* A cell keeps a dot clear on each side of its number, and is twice as high as it. */
    const int32_t widest = text_width(words_of("", highest, "").text) + 2;
    plan.cell_dot = plan.zoom / MAX(widest, 2 * GLYPH_ROWS);
    if (plan.zoom < LEAST_ZOOM || plan.cell_dot == 0) return false;

    uint64_t longest = 1;
    for (uint64_t layer = 0; layer < film->layers; layer++) longest = MAX(longest, queue_length(film, layer));
    plan.frame_width = MAX(cols * plan.zoom, LEAST_WIDTH * plan.caption_dot);
    const uint64_t in_line = chips_of(&plan).in_line;
    plan.queue_lines = MIN((longest + in_line - 1) / in_line, MOST_QUEUE_LINES);
    plan.frame_height = rows * plan.zoom + caption_height(&plan, plan.queue_lines);
    *film = plan;
    return true;
}

/* Of the text on a line of the caption, that many dots from the left. */
static bmz_cell caption_corner(const Film *film, uint64_t line, int32_t left) {
    const int32_t top = MARGIN + CHIP_RIM + (int32_t)line * LINE_HEIGHT;
    return (bmz_cell){film->height + top * film->caption_dot, left * film->caption_dot};
}

static void put_caption(const Film *film, uint64_t line, int32_t left, const char *text) {
    put_text(film, caption_corner(film, line, left), text, film->caption_dot, WALL_SHADE);
}

static void begin_caption(const Film *film, const char *title) {
    fill(film, (bmz_cell){film->height, 0}, film->frame_height - film->height, film->frame_width, FILM_PAPER);
    put_caption(film, 0, MARGIN, title);
}

/* A queue that is too long ends with a count of the rest, which is no wider than a name. */
void bmz_caption_layer(const Film *film, uint64_t layer) {
    begin_caption(film, words_of("LAYER ", layer, "").text);
    put_caption(film, 1, MARGIN, QUEUE);
    const Chips chips = chips_of(film);
    const int32_t dot = film->caption_dot;
    const uint64_t count = queue_length(film, layer), room = chips.in_line * film->queue_lines;
    const bmz_cell *cells = film->trace.queue + film->trace.layer_starts[layer];
    for (uint64_t i = 0; i < MIN(count, room); i++) {
        const uint64_t line = 1 + i / chips.in_line;
        const int32_t left = chips.left + (int32_t)(i % chips.in_line) * (chips.width + CHIP_GAP);
        if (count > room && i + 1 == room) {
            put_caption(film, line, left, words_of("+", count - i, "").text);
            break;
        }
        const CellName name = name_of(film->notation, cells[i]);
        fill(film, moved_back(caption_corner(film, line, left), (bmz_cell){CHIP_RIM * dot, 0}),
             CHIP_HEIGHT * dot, chips.width * dot, FILM_FRONT);
        put_caption(film, line, left + (chips.width - text_width(name.text)) / 2, name.text);
    }
}

void bmz_caption_answer(const Film *film) {
    const Words steps = words_of("", film->route.steps, film->route.steps == 1 ? " STEP" : " STEPS");
    begin_caption(film, film->route.path ? steps.text : "NO PATH");
}
