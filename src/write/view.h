/* How large a picture is, how bold its route and marks are, and the tone of each cell. */
#ifndef BMZ_WRITE_VIEW_H
#define BMZ_WRITE_VIEW_H

#include "write/palette.h"
#include "write/scene.h"

/* Lengths are in pixels. The map fills the picture, with no margin. */
typedef struct View {
    int32_t width, height;
    int32_t zoom;        /* the side of a cell, or 0 where cells share pixels */
    double across, down; /* the width and the height of a cell */
    double line;         /* the width of the route */
    double glow;         /* of a tint along a route that is too thin to see from afar; otherwise 0 */
    double mark;         /* the radius of a start or a target */
} View;

/* Where the canvas leaves the choice, a small map is enlarged to at most `usual_side`. */
View bmz_view_of(const Scene *scene, const bmz_canvas *canvas, int32_t usual_side);

/* Cells this large have faint lines between them, so that steps can be counted. */
static inline bool is_ruled(const View *view) { return view->zoom >= 20; }

static const double GLOW_OPACITY = 0.4, RULE_OPACITY = 0.09;

/* A mark is discs, one on another: a start is a dot, and a target a bullseye. */
typedef enum Ink { INK_ROUTE, INK_HALO, INK_START, INK_TARGET, INK_COUNT } Ink;

typedef struct Disc {
    double radius; /* as a share of the mark's */
    Ink ink;
} Disc;

/* In pixels. */
typedef struct Circle {
    double x, y, radius;
} Circle;

/* Where the mark of a cell goes, so that the edge of the picture does not cut it. */
Circle bmz_mark_at(const View *view, bmz_cell cell);

static const Disc START_MARK[] = {{1, INK_HALO}, {0.82, INK_START}};
static const Disc TARGET_MARK[] = {{1, INK_HALO}, {0.86, INK_TARGET}, {0.56, INK_HALO}, {0.32, INK_TARGET}};

static inline Colour colour_of(Ink ink) {
    const Colour colours[INK_COUNT] = {ROUTE_COLOUR, HALO_COLOUR, START_COLOUR, TARGET_COLOUR};
    return colours[ink];
}

/* The index of the first cell after `from` at which the path turns or ends. */
static inline size_t next_turn(Ends path, size_t from) {
    const bmz_cell move = moved_back(path.cells[from + 1], path.cells[from]);
    size_t at = from + 1;
    while (at + 1 < path.count && same_cell(moved(path.cells[at], move), path.cells[at + 1])) at++;
    return at;
}

/* Floor and reached floor come in pairs from TONE_FLOOR + 2 * shade on, from the cheapest to the dearest. */
enum { TONE_WALL = 0, TONE_FLOOR = 1, TONE_REACHED = 2, COST_SHADES = 24, MOST_TONES = 252 };

typedef struct Tones {
    Colour colours[MOST_TONES];
    int count;
    uint8_t blocked, clearance, unknown; /* each is TONE_WALL where it is not told apart */
    double least_cost, shades_per_log;   /* the second is 0 where all floor costs the same */
} Tones;

void bmz_tones_choose(const Scene *scene, Tones *tones);

/* Writes the tone of each cell of a row. */
void bmz_tones_of_row(const Scene *scene, const Tones *tones, int32_t row, uint8_t *cells);

#endif
