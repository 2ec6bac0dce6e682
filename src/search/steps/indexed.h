/* Answering a problem from an index. It makes a lookup for each pair of ends, and knows no blocked cells. */
#ifndef BMZ_SEARCH_INDEXED_H
#define BMZ_SEARCH_INDEXED_H

#include <bitmaze/index.h>

#include "search/problem/outcome.h"

typedef struct Indexed {
    List32 to_hub; /* as a Lookup has it */
} Indexed;

Outcome bmz_indexed_route(Indexed *indexed, const Problem *problem, const bmz_index *index, Answer *answer);
bool bmz_indexed_is_clean(const Indexed *indexed);
void bmz_indexed_release(const bmz_grid *grid, Indexed *indexed);

#endif
