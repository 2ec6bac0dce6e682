/* An outer wall of any convex shape: the hull of those pieces of wall that line it best. */
#include "read/outer_wall/finders.h"
#include "read/outer_wall/pieces.h"
#include "read/outer_wall/rim.h"

enum {
    SPECK_RATIO = 40,   /* a piece so much smaller than the largest is no part of the wall */
    LEAST_GAIN = 8,     /* of merit: less is a speck that happens to lie by the wall */
    SHORTEST_EDGE = 48, /* a smaller shape is all roughness */
    MOST_OPENINGS = 12, /* more are the gaps between scattered obstacles */
};

/* A part of the wall lines the hull where it was bare; a title or an arrow lifts the hull off the wall. */
static int64_t merit(const Rim *rim) {
    return (int64_t)rim->lengths[FACES_WALL] - (int64_t)rim->lengths[FACES_OPENING] -
           (int64_t)rim->lengths[FACES_DENT] / 4;
}

static bool holds(const Outline *outline, const Outline *part) {
    for (int32_t row = part->top; row <= outline_bottom(part); row++) {
        const Span span = span_at(outline, row), other = span_at(part, row);
        if (other.left < span.left || other.right > span.right) return false;
    }
    return true;
}

/* Grows the hull from one piece by each smaller one that improves it. */
static bool wrap_pieces(bmz_grid *grid, const Piece *piece, const Piece *end, Rim *best) {
    const int32_t least_size = piece->size / SPECK_RATIO;
    Rim trial = {0};
    bool done = bmz_outline_hull(&grid->allocator, &piece->rows, &piece->rows, &best->outline) &&
                bmz_survey_rim(grid, best);
    while (done && ++piece < end && piece->size >= least_size) {
        if (holds(&best->outline, &piece->rows)) continue;
        done = bmz_outline_hull(&grid->allocator, &best->outline, &piece->rows, &trial.outline) &&
               bmz_survey_rim(grid, &trial);
        if (done && merit(&trial) >= merit(best) + LEAST_GAIN) SWAP(Rim, trial, *best);
    }
    bmz_release_rim(&grid->allocator, &trial);
    return done;
}

/* Letters and arrows are small beside the maze, though they may hold more ink than its thin walls. */
static bool leaves_only_trimmings(const Outline *outline, const Piece *first, const Piece *end) {
    for (const Piece *piece = first; piece < end; piece++)
        if (3 * piece->size > first->size && !holds(outline, &piece->rows)) return false;
    return true;
}

static bool is_outer_wall(const bmz_grid *grid, const Rim *rim, const Piece *first, const Piece *end,
                          bool framed) {
    const size_t length = rim->edge.count;
    if (length < SHORTEST_EDGE || 4 * rim->lengths[FACES_OPENING] > length ||
        4 * rim->lengths[FACES_WALL] < length)
        return false;
    int64_t cells = 0, walls = 0;
    for (int32_t row = rim->outline.top; row <= outline_bottom(&rim->outline); row++) {
        const Span span = span_at(&rim->outline, row);
        cells += span.right - span.left + 1;
        walls += bmz_walls_in(grid, (Box){row, span.left, row, span.right});
    }
    const bool is_solid = 5 * walls > 4 * cells;
    const int64_t all_walls = bmz_walls_in(grid, box_of_grid(grid));
    return !is_solid &&
           (holds_the_maze(walls, all_walls) ||
            ((framed || 3 * walls >= all_walls) && leaves_only_trimmings(&rim->outline, first, end)));
}

static bool add_doorsteps(const bmz_grid *grid, const Rim *rim, size_t first, size_t end, OuterWall *wall) {
    for (size_t place = first; place < end; place++)
        for (int move = 0; move < 4; move++) {
            const bmz_cell cell = moved(rim_cell(rim, place), MOVES[move]);
            if (on_grid(grid, cell) && !outline_has(&rim->outline, cell) &&
                !LIST_PUSH(&grid->allocator, &wall->doorsteps, cell))
                return false;
        }
    return true;
}

/* Halfway from each opening to the next, a seal keeps routes from running along the outside of the wall. */
static bool list_openings(const bmz_grid *grid, const Rim *rim, OuterWall *wall) {
    const size_t count = rim->edge.count;
    size_t first = rim_find(rim, rim_find(rim, 0, count, FACES_WALL, true), 2 * count, FACES_OPENING, true);
    for (const size_t limit = first < 2 * count ? first + count : first; first < limit;) {
        const size_t end = rim_find(rim, first, limit, FACES_OPENING, false);
        const size_t next = rim_find(rim, end, limit, FACES_OPENING, true);
        const size_t halfway = rim_find(rim, (end + next) / 2, next, FACES_WALL, true);
        add_opening(wall, rim_cell(rim, (first + end - 1) / 2), rim_cell(rim, (first + end) / 2));
        if (!add_doorsteps(grid, rim, first, end, wall) || !bmz_list_crack(grid, rim, halfway, &wall->seals))
            return false;
        first = next;
    }
    return true;
}

bool bmz_find_hull_wall(bmz_grid *grid, bool framed, OuterWall *wall) {
    Pieces pieces = {0};
    Rim rim = {0};
    bool done = bmz_find_pieces(grid, &pieces);
    const Piece *first = pieces.items + framed, *end = pieces.items + pieces.count;
    if (done && first < end && 3 * first->size >= pieces.items[0].size)
        done = wrap_pieces(grid, first, end, &rim);
    if (done && is_outer_wall(grid, &rim, first, end, framed)) {
        done = list_openings(grid, &rim, wall);
        wall->found = wall->opening_count <= MOST_OPENINGS;
        wall->has_cracks = true;
        wall->thickness = bmz_wall_thickness(grid, &rim);
        SWAP(Outline, wall->outline, rim.outline);
    }
    bmz_release_rim(&grid->allocator, &rim);
    bmz_release_pieces(&grid->allocator, &pieces);
    return done;
}
