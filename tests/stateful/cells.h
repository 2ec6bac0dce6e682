/* Lists of cells, and ways to pick them. The caller frees the items of every list that it is given. */
#ifndef TESTS_STATEFUL_CELLS_H
#define TESTS_STATEFUL_CELLS_H

#include "stateful/maps.h"

typedef struct Cells {
    bmz_cell *items;
    size_t count;
} Cells;

Cells copy_cells(const bmz_cell *cells, size_t count);
bool is_among(bmz_cell cell, const bmz_cell *cells, size_t count);

/* Mostly one; otherwise several, dozens or thousands. */
size_t any_count(Random *random);

/* A cell of the map at most `reach` rows and columns away. */
bmz_cell cell_near(const Model *model, Random *random, bmz_cell centre, int32_t reach);

/* Floor near the centre, or anywhere if that is hard to find. */
bmz_cell floor_near(const Model *model, Random *random, bmz_cell centre, int32_t reach);

/* A cell on or beside the route, or anywhere if it is empty. */
bmz_cell cell_by_route(const Model *model, Random *random, Cells route);

/* Floor cells, scattered or in a cluster. Some may repeat. */
Cells any_sources(const Map *map, Random *random);

/* Cells to block: none is a source, but some may be walls or repeat. */
Cells any_blocked(const Model *model, Random *random, Cells sources, Cells last_route);

#endif
