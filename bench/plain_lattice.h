/* The baselines for lattices: a queue or a heap, compiled apart for each one, over a bordered array of bytes.
 * They share no search code with the library. */
#ifndef BMZ_BENCH_PLAIN_LATTICE_H
#define BMZ_BENCH_PLAIN_LATTICE_H

#include "heap.h"

#include <bitmaze/bitmaze.h>

/* Those up to SIX_MOVES have a queue. The hexagons are hex-odd-r, and both edges wrap. */
typedef enum {
    HEXAGONS,
    KNIGHTS,
    WRAPPED,
    ONE_WAY,
    SIX_MOVES,
    PRICED_HEXAGONS,
    TURNS,
    PORTALS,
    TWENTY_SIX_MOVES
} LatticeKind;

enum { TURN_COST = 2, PORTAL_COST = 5 };

typedef struct {
    LatticeKind kind;
    int32_t levels, rows, cols;
    uint32_t pitch, plane;
    size_t size;
    uint8_t *floor, *unseen;
    uint8_t
        *sides; /* a bit for each way by which a cell may be left; if WRAPPED, by which it leaves the map */
    uint32_t *portals; /* where each cell's leads, or 0 */
    uint32_t *queue;
    int32_t *steps;
    HeapMap heap; /* with TURNS, of four states for each cell */
} PlainLattice;

static inline bool has_queue(LatticeKind kind) { return kind <= SIX_MOVES; }

PlainLattice bmz_bench_plain_lattice(LatticeKind kind, bmz_grid *grid, const bmz_solver_options *options);
void bmz_bench_plain_lattice_free(PlainLattice *map);

/* Of a cell of the grid. */
uint32_t bmz_bench_plain_index(const PlainLattice *map, bmz_cell cell);

/* The length of the shortest route, or -1. With a target of 0 it makes a field, to be read with the next. */
double bmz_bench_plain_search(PlainLattice *map, uint32_t start, uint32_t target, bool branchless);
double bmz_bench_plain_distance(const PlainLattice *map, uint32_t cell);

#endif
