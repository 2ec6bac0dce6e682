/* Times a query right after something else has happened to its solver or its grid. */
#ifndef BMZ_BENCH_HISTORY_H
#define BMZ_BENCH_HISTORY_H

#include "duel.h"

/* What happens before each timed query, and is not timed. `grid` is the duel's; an even number of repeats
 * leaves its walls and costs as they were. */
typedef void History(Duel *duel, bmz_grid *grid, int entrant, size_t repeat);

/* A query from the first cell to the last, on a map that keeps them apart. */
History bmz_bench_failed_query;

/* A thousand cells closed, or opened again. The plain search is not told, so the query must be of one step.
 */
History bmz_bench_many_edits;

/* One cell made far cheaper than any other, and given its cost back. */
History bmz_bench_undone_cost;

/* The length of the course's first pair. A solver may put work off, so each of several repeats is timed by
 * itself, and the library's slowest counts. */
Outcome bmz_bench_duel_after(Duel *duel, bmz_grid *grid, History *history);

#endif
