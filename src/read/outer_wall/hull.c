/* An outer wall of any convex shape: the hull of those pieces of wall that line it best. */
#include "read/outer_wall/finders.h"
#include "read/outer_wall/pieces.h"
#include "read/outer_wall/rim.h"

enum {
    SPECK_RATIO = 40,   /* a piece so much smaller than the largest is no part of the wall */
    LEAST_GAIN = 8,     /* of merit: less is a speck that happens to lie by the wall */
    SHORTEST_EDGE = 48, /* a smaller shape is all roughness */
    DEEPEST_DENT = 48,  /* a bay deeper than the edge's length over this lies between obstacles */
    THICKEST_WALL = 36, /* and what is thicker than the length over this is a clump of them */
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

/* Openings cut a wall into parts, and rings that stand free within it may be larger than those. */
static bool wrap_large_pieces(bmz_grid *grid, const Piece *first, const Piece *end, Rim *rim) {
    Outline wider = {0};
    bool done = true;
    for (const Piece *piece = first; done && piece < end && 3 * piece->size > first->size; piece++) {
        done = bmz_outline_hull(&grid->allocator, &rim->outline, &piece->rows, &wider);
        SWAP(Outline, wider, rim->outline);
    }
    bmz_release(&grid->allocator, wider.rows.items);
    return done && bmz_survey_rim(grid, rim);
}

/* How much of the edge has wall close behind it. */
static size_t backed_length(const Rim *rim) {
    size_t backed = 0;
    for (size_t place = 0; place < rim->edge.count; place++) {
        const Sounding *sounding = sounding_at(rim, place);
        backed += sounding->facing != FACES_OPENING &&
                  sounding->depth <= (float)MAX(4, rim->edge.count / DEEPEST_DENT);
    }
    return backed;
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
    if (length < SHORTEST_EDGE || 4 * backed_length(rim) < 3 * length ||
        4 * rim->lengths[FACES_WALL] < length)
        return false;
    if ((size_t)bmz_wall_thickness(grid, rim) * THICKEST_WALL > length) return false;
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

/* Whether a piece runs from one side of the picture to the other, as the table beside a page does. */
static bool lies_along_a_side(const bmz_grid *grid, const Outline *rows) {
    Span reach = NO_SPAN;
    for (int32_t row = rows->top; row <= outline_bottom(rows); row++)
        reach = span_around(reach, span_at(rows, row));
    return (int32_t)rows->rows.count == grid->rows || reach.right - reach.left + 1 == grid->cols;
}

/* Moves the frame or the table to the front, and returns how many pieces that is. */
static size_t set_surround_aside(const bmz_grid *grid, Surround surround, Pieces *pieces) {
    size_t count = surround == A_FRAME;
    for (size_t i = 0; surround == A_TABLE && i < pieces->count; i++) {
        if (!lies_along_a_side(grid, &pieces->items[i].rows)) continue;
        for (size_t k = i; k > count; k--) SWAP(Piece, pieces->items[k], pieces->items[k - 1]);
        count++;
    }
    return count;
}

bool bmz_find_hull_wall(bmz_grid *grid, Surround surround, OuterWall *wall) {
    Pieces pieces = {0};
    Rim rim = {0};
    bool done = bmz_find_pieces(grid, &pieces), fits = false;
    const bool framed = surround != NO_SURROUND;
    const Piece *first = pieces.items + set_surround_aside(grid, surround, &pieces),
                *end = pieces.items + pieces.count;
    if (done && first < end && 3 * first->size >= pieces.items[0].size && (!framed || first > pieces.items)) {
        done = wrap_pieces(grid, first, end, &rim);
        fits = done && is_outer_wall(grid, &rim, first, end, framed);
        if (done && !fits) {
            done = wrap_large_pieces(grid, first, end, &rim);
            fits = done && is_outer_wall(grid, &rim, first, end, framed);
        }
    }
    if (fits) {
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
