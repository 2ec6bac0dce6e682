/* The route of a lookup. */
#ifndef BMZ_INDEX_UNFOLD_H
#define BMZ_INDEX_UNFOLD_H

#include "index/lookup.h"

/* Lists the ends of the route that the latest lookup found, and the cells where it turns; or just enough for
 * its first step. It must have so many steps. The status is bare, as for a lookup. */
bmz_status bmz_unfold(Lookup *lookup, const bmz_index *index, Finding finding, uint64_t steps,
                      bool first_step_only, Cells *turns);

#endif
