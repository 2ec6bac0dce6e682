/* The largest connected pieces of wall. A maze is a few of them; a title or an arrow is others. */
#ifndef BMZ_READ_OUTER_WALL_PIECES_H
#define BMZ_READ_OUTER_WALL_PIECES_H

#include "read/outer_wall/outline.h"

enum { MOST_PIECES = 24 };

typedef struct Piece {
    Outline rows; /* how far it reaches in each, which need not be convex */
    int32_t size; /* its height plus its width */
} Piece;

typedef struct Pieces {
    Piece items[MOST_PIECES]; /* the largest first */
    size_t count;
} Pieces;

/* False for want of memory. Release the pieces either way. */
bool bmz_find_pieces(const bmz_grid *grid, Pieces *pieces);
void bmz_release_pieces(const bmz_allocator *allocator, Pieces *pieces);

#endif
