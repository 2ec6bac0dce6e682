#include "write/film.h"

#include "write/film_labels.h"
#include "write/palette.h"

enum { USUAL_SIDE = 720, LONGEST_SIDE = 2048, WAVE_FRAMES = 100, WALK_FRAMES = 30 };

/* In hundredths of a second. Browsers slow down a frame that is shorter than QUICKEST. */
enum { WAVE_TIME = 500, WALK_TIME = 150, QUICKEST = 4, SLOWEST = 40, FIRST_PAUSE = 60, LAST_PAUSE = 250 };
enum { READING_PACE = 3 }; /* a wave with labels takes this many times as long */

enum { FINE_ROUTE = 10000 }; /* blocks */
enum { FEW_MARKS = 16, LEAST_MARK = 22 /* pixels across */ };

enum { RAMP_COLOURS = FILM_COLOURS - FILM_RAMP };

static Colour colour_of(int index) {
    switch (index) {
    case FILM_FRONT: return mixed(ROUTE_COLOUR, HALO_COLOUR, 0.25);
    case FILM_PAPER: return PAPER_COLOUR;
    case FILM_HALO: return HALO_COLOUR;
    case FILM_ROUTE: return ROUTE_COLOUR;
    case FILM_START: return START_COLOUR;
    case FILM_TARGET: return TARGET_COLOUR;
    default: break;
    }
    if (index <= WALL_SHADE) return mixed(FLOOR_COLOUR, WALL_COLOUR, (double)index / WALL_SHADE);
    return bmz_ramp((double)(index - FILM_RAMP) / (RAMP_COLOURS - 1));
}

void bmz_film_palette(uint8_t levels[FILM_COLOURS * 3]) {
    for (int index = 0; index < FILM_COLOURS; index++) {
        const Colour colour = colour_of(index);
        *levels++ = colour.red;
        *levels++ = colour.green;
        *levels++ = colour.blue;
    }
}

static uint8_t *pixel_at(const Film *film, int32_t y, int32_t x) {
    return frame_pixel(film, y, film->left + x);
}

static void paint_block(const Film *film, int32_t row, int32_t col, uint8_t colour) {
    *block_at(&film->blocks, row, col) = colour;
    for (int32_t y = 0; y < film->zoom; y++)
        memset(pixel_at(film, row * film->zoom + y, col * film->zoom), colour, (size_t)film->zoom);
}

static int32_t side_for(uint32_t room) { return room ? (int32_t)MIN(room, LONGEST_SIDE) : USUAL_SIDE; }

/* Returns the cells along a block. */
static int32_t plan_frame(Film *film, int32_t width, int32_t height) {
    const bmz_grid *grid = film->grid;
    if (bmz_labels_plan(film, width, height)) return 1;
    const int32_t size = MAX(parts_of(grid->cols, width), parts_of(grid->rows, height));
    const int32_t rows = parts_of(grid->rows, size), cols = parts_of(grid->cols, size);
    film->zoom = MIN(LARGEST_ZOOM, MIN(width / cols, height / rows));
    film->frame_width = cols * film->zoom;
    film->frame_height = rows * film->zoom;
    return size;
}

bool bmz_film_begin(Film *film, uint32_t width, uint32_t height) {
    const bmz_grid *grid = film->grid;
    const bool found = film->route.path != NULL;
    film->layers = found ? MIN(film->route.steps + 1, film->trace.layer_count) : film->trace.layer_count;
    const int32_t size = plan_frame(film, side_for(width), side_for(height));
    film->wave_frames = film->cell_dot ? film->layers : MIN(film->layers, WAVE_FRAMES);
    film->frame_count = film->wave_frames + 1 + (found ? MIN(film->route.steps, WALK_FRAMES) : 0);

    Blocks *blocks = &film->blocks;
    if (!bmz_blocks_make(blocks, grid, grid->tiles, 0, size, size)) return false;
    for (size_t i = 0; size == 1 && i < film->query.blocked_count; i++)
        *block_of(blocks, film->query.blocked[i]) = WALL_SHADE * 3 / 4;
    film->width = blocks->cols * film->zoom;
    film->height = blocks->rows * film->zoom;
    film->left = (film->frame_width - film->width) / 2;
    const size_t pixels = (size_t)film->frame_width * (size_t)film->frame_height;
    film->pixels = allocate(&grid->allocator, pixels);
    if (!film->pixels) return false;
    memset(film->pixels, FILM_PAPER, pixels);
    for (int32_t row = 0; row < blocks->rows; row++)
        for (int32_t col = 0; col < blocks->cols; col++)
            paint_block(film, row, col, *block_at(blocks, row, col));
    return true;
}

void bmz_film_end(Film *film) {
    bmz_release(&film->grid->allocator, film->pixels);
    bmz_release(&film->grid->allocator, film->blocks.shades);
}

static bool is_target(const Film *film, bmz_cell cell) {
    for (size_t i = 0; i < film->query.target_count; i++)
        if (same_cell(cell, film->query.targets[i])) return true;
    return false;
}

/* With labels it shows its layer, unless its mark has a letter. */
static void paint_cell(const Film *film, bmz_cell cell, uint64_t layer, uint8_t colour) {
    paint_block(film, cell.row / film->blocks.down, cell.col / film->blocks.across, colour);
    if (film->cell_dot && layer > 0 && !is_target(film, cell)) bmz_number_cell(film, cell, layer, colour);
}

/* Paints the layers of a frame: first as the front, and a frame later in their lasting colours. */
static void paint_wave(const Film *film, uint64_t frame, bool front) {
    const uint64_t end = film->layers * (frame + 1) / film->wave_frames;
    for (uint64_t layer = film->layers * frame / film->wave_frames; layer < end; layer++) {
        const uint8_t colour =
            (uint8_t)(front ? FILM_FRONT : FILM_RAMP + layer * (RAMP_COLOURS - 1) / MAX(film->layers - 1, 1));
        for (uint64_t i = film->trace.layer_starts[layer]; i < film->trace.layer_starts[layer + 1]; i++) {
            const bmz_cell cell = film->trace.queue[i];
            const uint8_t before = *block_of(&film->blocks, cell);
            if (front ? before < WALL_SHADE : before == FILM_FRONT) paint_cell(film, cell, layer, colour);
        }
    }
}

/* As a row and a column of pixels. */
static bmz_cell centre_of(const Film *film, bmz_cell cell) {
    return (bmz_cell){cell.row / film->blocks.down * film->zoom + film->zoom / 2,
                      cell.col / film->blocks.across * film->zoom + film->zoom / 2};
}

/* A line along a row or a column, which leaves the route as it is. */
static void paint_line(const Film *film, bmz_cell from, bmz_cell to, int32_t thickness, uint8_t colour) {
    const int32_t before = thickness / 2, after = thickness - before;
    const int32_t bottom = MIN(MAX(from.row, to.row) + after, film->height);
    const int32_t right = MIN(MAX(from.col, to.col) + after, film->width);
    for (int32_t y = MAX(MIN(from.row, to.row) - before, 0); y < bottom; y++)
        for (int32_t x = MAX(MIN(from.col, to.col) - before, 0); x < right; x++)
            if (*pixel_at(film, y, x) != FILM_ROUTE) *pixel_at(film, y, x) = colour;
}

static void paint_walk(const Film *film, uint64_t part, uint64_t parts) {
    const uint64_t steps = film->route.steps;
    /* A route that winds over much of the picture would hide it, if drawn boldly. */
    const bool fine = film->zoom < 3 && steps / (uint64_t)film->blocks.down > FINE_ROUTE;
    /* Odd or even as the zoom is, so that the line lies in the middle of its cells. */
    const int32_t thickness = fine ? 1 : MAX(film->zoom / 6 * 2 + film->zoom % 2, 2 + film->zoom % 2);
    const int32_t rim = fine ? 0 : 1 + film->zoom / 24;
    for (uint64_t back = steps * part / parts; back < steps * (part + 1) / parts; back++) {
        const bmz_cell from = centre_of(film, film->route.path[steps - back]);
        const bmz_cell to = centre_of(film, film->route.path[steps - back - 1]);
        if (same_cell(from, to)) continue;
        paint_line(film, from, to, thickness + 2 * rim, FILM_HALO);
        paint_line(film, from, to, thickness, FILM_ROUTE);
    }
}

/* A line would hide the numbers, so here the route fills its cells. */
static void paint_numbered_walk(const Film *film, uint64_t part, uint64_t parts) {
    const uint64_t steps = film->route.steps;
    for (uint64_t back = steps * part / parts; back <= steps * (part + 1) / parts; back++)
        paint_cell(film, film->route.path[steps - back], steps - back, FILM_ROUTE);
}

/* In half pixels, with the halo. The tips of a diamond reach a quarter further, and the map must hold them.
 */
static int32_t mark_rim(const Film *film) {
    return MIN(film->cell_dot ? film->zoom : MAX(film->zoom, LEAST_MARK), MIN(film->width, film->height)) *
           4 / 5;
}

/* The middle of a block, in half pixels, or the nearest place at which a mark shows whole. */
static int32_t kept_inside(const Film *film, int32_t block, int32_t side) {
    const int32_t reach = mark_rim(film) * 5 / 4;
    return MIN(MAX((2 * block + 1) * film->zoom, reach), 2 * side - reach);
}

/* A disc for a start, and a diamond for a target. Distances are in half pixels. */
static void paint_mark(const Film *film, bmz_cell cell, uint8_t colour) {
    const int32_t rim = mark_rim(film), radius = rim - MIN(rim / 5, 4);
    const bmz_cell centre = {kept_inside(film, cell.row / film->blocks.down, film->height),
                             kept_inside(film, cell.col / film->blocks.across, film->width)};
    for (int32_t y = MAX(centre.row / 2 - rim, 0); y < MIN(centre.row / 2 + rim + 1, film->height); y++)
        for (int32_t x = MAX(centre.col / 2 - rim, 0); x < MIN(centre.col / 2 + rim + 1, film->width); x++) {
            const int32_t down = apart(2 * y + 1, centre.row), across = apart(2 * x + 1, centre.col);
            const int32_t square = colour == FILM_START ? down * down + across * across
                                                        : (down + across) * (down + across) * 2 / 3;
            if (square <= rim * rim) *pixel_at(film, y, x) = square <= radius * radius ? colour : FILM_HALO;
        }
    if (film->cell_dot) bmz_letter_mark(film, cell, colour);
}

/* Marks so many that they would bury the map only colour their blocks, and only once, as the wave spares
 * those. So the time for a frame is bounded by its area. */
static void paint_marks(const Film *film, uint64_t frame, const bmz_cell *cells, size_t count,
                        uint8_t colour) {
    const int32_t room = film->width * film->height / MAX(1, mark_rim(film) * mark_rim(film));
    if (film->cell_dot || count <= (size_t)MAX(room, FEW_MARKS))
        for (size_t i = 0; i < count; i++) paint_mark(film, cells[i], colour);
    else if (frame == 0)
        for (size_t i = 0; i < count; i++)
            paint_block(film, cells[i].row / film->blocks.down, cells[i].col / film->blocks.across, colour);
}

static uint16_t share_of(uint64_t time, uint64_t frames) {
    return (uint16_t)MIN(MAX(time / MAX(frames, 1), QUICKEST), SLOWEST);
}

uint16_t bmz_film_paint(Film *film, uint64_t frame) {
    const uint64_t waves = film->wave_frames, walks = film->frame_count - waves - 1;
    if (frame > 0 && frame <= waves) paint_wave(film, frame - 1, false);
    if (frame < waves) paint_wave(film, frame, true);
    if (frame > waves) (film->cell_dot ? paint_numbered_walk : paint_walk)(film, frame - waves - 1, walks);
    paint_marks(film, frame, film->query.targets, film->query.target_count, FILM_TARGET);
    paint_marks(film, frame, film->query.starts, film->query.start_count, FILM_START);
    if (film->cell_dot && frame < waves) bmz_caption_layer(film, frame);
    if (film->cell_dot && frame == waves) bmz_caption_answer(film);

    if (frame + 1 == film->frame_count) return LAST_PAUSE;
    if (frame > waves) return share_of(WALK_TIME, walks);
    return (uint16_t)((film->cell_dot ? READING_PACE : 1) *
                      (frame == 0 ? FIRST_PAUSE : share_of(WAVE_TIME, waves)));
}
