/* A lattice of up to eight steps, laid out for the waves: a byte for each cell, with a bit for each legal
 * step, and tables that turn such bytes into the cells onward with few branches. */
#ifndef BMZ_SEARCH_WAVE_MAP_H
#define BMZ_SEARCH_WAVE_MAP_H

#include "search/lattices/lattice.h"

enum { MOST_WAVE_STEPS = 8 };

/* An arrival is the step that entered a cell, above the byte of the cell before. An entry is an arrival,
 * above the cell's offset. */
enum { ANY_ARRIVAL = MOST_WAVE_STEPS << 8 };
static inline uint64_t wave_entry(uint64_t arrival, uint32_t offset) { return arrival << 32 | offset; }
static inline uint64_t arrival_of(uint64_t entry) { return entry >> 32; }

typedef struct WaveTable {
    uint64_t adds[256][MOST_WAVE_STEPS]; /* by a set of steps: what each adds to an entry; then 0 */
    uint8_t counts[256];
    uint8_t onward[ANY_ARRIVAL + 256]; /* by arrival: the steps that nothing covers */
    uint8_t usual_count;               /* that a branch may guess a cell's tries not to pass; 0 for none */
    uint8_t covering_after[MOST_WAVE_STEPS]; /* see covers.h; none unless the bytes tell of closed exits */
    bool has_closed_exits;
} WaveTable;

static inline void add_to_four(uint64_t from, const uint64_t *restrict adds, uint64_t *restrict tries) {
    for (size_t i = 0; i < 4; i++) tries[i] = from + adds[i];
}

/* Lists the tries from an entry whose cell has that byte, and gives their end. It may write up to eight. */
ALWAYS_INLINE uint64_t *list_by_table(const WaveTable *table, uint64_t entry, uint64_t legal,
                                      uint64_t *tries) {
    const uint64_t steps = legal & table->onward[arrival_of(entry)], count = table->counts[steps],
                   from = wave_entry(legal, (uint32_t)entry);
    add_to_four(from, table->adds[steps], tries);
    if (count > table->usual_count) add_to_four(from, table->adds[steps] + 4, tries + 4);
    return tries + count;
}

/* A try that lists just itself, moved on, for as long as its cells have that byte. */
typedef struct Lane {
    uint32_t offset, stride;
    uint8_t legal;
} Lane;

/* False where the entry is none. */
static inline bool find_lane(const WaveTable *table, uint64_t entry, Lane *lane) {
    const uint8_t legal = (uint8_t)arrival_of(entry), steps = legal & table->onward[arrival_of(entry)];
    *lane = (Lane){(uint32_t)entry, (uint32_t)table->adds[steps][0], legal};
    return steps == 1U << (arrival_of(entry) >> 8);
}

/* Of one table. Its bytes are for the tiles that searches have come to, and are kept until the floor changes,
 * as it does for a query with blocked cells. */
typedef struct WaveMap {
    WaveTable *laid_out;
    uint8_t *legal; /* 0 also where a cell is irregular, or not worked out */
    CellSet known;
    uint64_t edition;
} WaveMap;

/* Brings the map up to date for the problem. False for want of memory. */
bool bmz_wave_map_begin(WaveMap *map, const Problem *problem, const Table *table);

/* Works out the tile of that cell, unless it is known. */
void bmz_wave_map_learn(WaveMap *map, const Problem *problem, const Table *table, bmz_cell cell);

void bmz_wave_map_release(const bmz_grid *grid, WaveMap *map);

#endif
