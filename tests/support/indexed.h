/* A map with its index, and the bytes of an index's file. */
#ifndef TESTS_SUPPORT_INDEXED_H
#define TESTS_SUPPORT_INDEXED_H

#include "support/terrain.h"

typedef struct Indexed {
    Terrain terrain;
    bmz_grid *grid;
    bmz_solver *solver;
    bmz_index *index;
} Indexed;

/* It takes over the model. */
Indexed make_indexed(Model model, uint32_t moves);
void free_indexed(Indexed *indexed);

/* By that index of its grid; -1 for no path. */
double indexed_length(const Indexed *indexed, const bmz_index *index, bmz_cell start, bmz_cell target);

typedef struct Saved {
    uint8_t *bytes;
    size_t count;
} Saved;

/* The caller frees the bytes. */
Saved save_index(const bmz_index *index);

/* Makes the checksums right again, as docs/prepared.md says to. The header's counts must fit the bytes. */
void reseal(Saved saved);

#endif
