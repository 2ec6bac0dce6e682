/* A scene as plain characters, or in a terminal's colours.
 *
 * Where a character stands for many cells, a mark wins over the route and the route over the rest. */
#include "write/blocks.h"
#include "write/palette.h"
#include "write/scene.h"

/* What a block shows, past the shades of floor and wall. */
enum { REACHED = WALL_SHADE + 1, ROUTE, START, TARGET };

enum { TERMINAL_WIDTH = 80, TERMINAL_HEIGHT = 40, NO_COLOUR = -1 };

static void put_reached(const Scene *scene, const Blocks *blocks) {
    for (uint32_t tile = 0; tile < scene->grid->tile_count; tile++)
        for (Tile bits = scene->reached[tile]; bits; bits &= bits - 1) {
            uint8_t *block = block_of(blocks, cell_in_tile(scene->grid, tile, lowest_bit(bits)));
            if (!is_wall_shade(*block)) *block = REACHED;
        }
}

/* A target that shares its block with a start goes next door, so that both show. */
static void put_target(const Blocks *blocks, bmz_cell cell) {
    int32_t row = cell.row / blocks->down, col = cell.col / blocks->across;
    if (*block_at(blocks, row, col) == START) {
        if (blocks->down == 1 && blocks->across == 1) return;
        if (blocks->cols > 1)
            col += col + 1 < blocks->cols ? 1 : -1;
        else if (blocks->rows > 1)
            row += row + 1 < blocks->rows ? 1 : -1;
    }
    if (*block_at(blocks, row, col) != START) *block_at(blocks, row, col) = TARGET;
}

static void put_scene(const Scene *scene, const Blocks *blocks) {
    if (scene->reached) put_reached(scene, blocks);
    for (size_t i = 0; i < scene->path.count; i++) *block_of(blocks, scene->path.cells[i]) = ROUTE;
    for (size_t i = 0; i < scene->starts.count; i++) *block_of(blocks, scene->starts.cells[i]) = START;
    for (size_t i = 0; i < scene->targets.count; i++) put_target(blocks, scene->targets.cells[i]);
}

static char symbol_of(uint8_t code) {
    switch (code) {
    case REACHED: return 'o';
    case ROUTE: return '*';
    case START: return 'S';
    case TARGET: return 'T';
    default: return is_wall_shade(code) ? '#' : '.';
    }
}

static void write_plain(Sink *sink, const Blocks *blocks) {
    for (int32_t row = 0; row < blocks->rows && !sink->refused; row++) {
        for (int32_t col = 0; col < blocks->cols; col++)
            bmz_sink_put(sink, &(char){symbol_of(*block_at(blocks, row, col))}, 1);
        sink_text(sink, "\n");
    }
}

/* Terminals agree on colours 16 to 255: a cube of six levels, then 24 greys. */
static int cube_step(uint8_t level) { return level < 48 ? 0 : level < 115 ? 1 : (level - 35) / 40; }
static int in_cube(Colour colour) {
    return 16 + 36 * cube_step(colour.red) + 6 * cube_step(colour.green) + cube_step(colour.blue);
}
static int in_greys(Colour colour) { return 232 + MIN((colour.green - 3) / 10, 23); }

static int colour_of(uint8_t code) {
    switch (code) {
    case REACHED: return in_cube(REACHED_COLOUR);
    case ROUTE: return in_cube(ROUTE_COLOUR);
    case START: return in_cube(START_COLOUR);
    case TARGET: return in_cube(TARGET_COLOUR);
    default: return in_greys(mixed(FLOOR_COLOUR, WALL_COLOUR, (double)code / WALL_SHADE));
    }
}

/* Two characters side by side make a square, with room for a mark's letter. */
static void write_wide(Sink *sink, const Blocks *blocks) {
    for (int32_t row = 0; row < blocks->rows && !sink->refused; row++) {
        for (int32_t col = 0; col < blocks->cols; col++) {
            const uint8_t code = *block_at(blocks, row, col);
            if (col == 0 || code != *block_at(blocks, row, col - 1))
                bmz_sink_print(sink, "\033[38;5;%d;48;5;%dm", in_cube(HALO_COLOUR), colour_of(code));
            sink_text(sink, code == START ? "S " : code == TARGET ? "T " : "  ");
        }
        sink_text(sink, "\033[0m\n");
    }
}

/* So do the halves of one: the upper is its ink, the lower its paper. */
static void write_halves(Sink *sink, const Blocks *blocks) {
    for (int32_t row = 0; row < blocks->rows && !sink->refused; row += 2) {
        int ink = NO_COLOUR, paper = NO_COLOUR;
        for (int32_t col = 0; col < blocks->cols; col++) {
            const int upper = colour_of(*block_at(blocks, row, col));
            const int lower = row + 1 < blocks->rows ? colour_of(*block_at(blocks, row + 1, col)) : NO_COLOUR;
            if (upper != ink) bmz_sink_print(sink, "\033[38;5;%dm", upper);
            if (lower != paper) bmz_sink_print(sink, "\033[48;5;%dm", lower);
            ink = upper;
            paper = lower;
            sink_text(sink, "\u2580");
        }
        sink_text(sink, "\033[0m\n");
    }
}

bmz_status bmz_draw_characters(const Scene *scene, const bmz_canvas *canvas, bmz_error *error) {
    const bmz_grid *grid = scene->grid;
    const bool plain = canvas->format == BMZ_DRAW_TEXT;
    const int64_t width = canvas->width ? canvas->width : plain ? (uint32_t)grid->cols : TERMINAL_WIDTH;
    const int64_t height = canvas->height ? canvas->height : plain ? (uint32_t)grid->rows : TERMINAL_HEIGHT;
    const int32_t across = MAX(parts_of(grid->cols, width), parts_of(grid->rows, 2 * height));
    /* A character is twice as tall as it is wide. */
    const int32_t down = plain && (across > 1 || grid->rows > height) ? 2 * across : across;
    Blocks blocks;
    if (!bmz_blocks_make(&blocks, grid, scene->floor, down, across)) return FAIL_MEMORY(error);
    put_scene(scene, &blocks);

    Sink sink = {.canvas = canvas};
    if (plain)
        write_plain(&sink, &blocks);
    else if (2 * (int64_t)grid->cols <= width && grid->rows <= height)
        write_wide(&sink, &blocks);
    else
        write_halves(&sink, &blocks);
    bmz_release(&grid->allocator, blocks.shades);
    return bmz_sink_finish(&sink, error);
}
