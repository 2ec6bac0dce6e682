/* What an index holds: arrays with no pointers, the same in memory and in a file. docs/prepared.md has the
 * format.
 *
 * A corner is a floor cell that touches a wall diagonally, with floor on both sides between. Any shortest
 * route can be pulled taut, so that it bends only at corners, and is as short as in the open from each to the
 * next.
 *
 * Corners are ranked, and named by their ranks, from 0 at the top. A corner's label lists its distance to
 * each hub: each corner that outranks all others on all shortest routes to it. The top corner on the shortest
 * routes between two is thus in both labels, and the least sum over shared hubs is their distance (Abraham,
 * Delling, Goldberg and Werneck, "Hierarchical hub labelings for shortest paths", 2012).
 *
 * The floor is cut into patches. A patch's doors are the corners that a taut route from it can come to first.
 * In open ground they are many and their labels overlap, so the patch has one label that is merged from
 * theirs. */
#ifndef BMZ_INDEX_IMAGE_H
#define BMZ_INDEX_IMAGE_H

#include "grid/grid.h"

#include <stdlib.h>

/* A key is a length as a whole number, shifted up to leave room for a hub. An entry of a label is the two
 * together. Two entries add up to less than FAR, and three such sums stay within 64 bits. */
#define LONGEST_KEY (UINT64_C(1) << 61)
#define FAR (UINT64_C(1) << 62)

/* The keys of the two kinds of step. With eight moves their ratio is a convergent of sqrt(2), as in
 * search/weighted/scale.h, and so fine that sums of entries order as the true lengths do. With four it is 2.
 */
typedef struct Metric {
    uint32_t moves, hub_bits;
    uint64_t hub_mask, straight, diagonal;
} Metric;

Metric bmz_metric_for(uint32_t moves, uint64_t corners);

/* As `apart`, for the cells of a file, which may be any numbers. */
static inline uint64_t gap_between(int32_t a, int32_t b) { return (uint64_t)llabs((int64_t)a - b); }

static inline uint64_t key_in_open(const Metric *metric, bmz_cell a, bmz_cell b) {
    const uint64_t rows = gap_between(a.row, b.row), cols = gap_between(a.col, b.col);
    if (metric->moves == 4) return (rows + cols) * metric->straight;
    return MAX(rows, cols) * metric->straight + MIN(rows, cols) * (metric->diagonal - metric->straight);
}

/* The ways that a stretch can run, round the compass: along an axis if even, and otherwise between two. */
enum { BEARINGS = 8 };

/* BEARINGS where the two are the same. */
static inline unsigned bearing_to(bmz_cell from, bmz_cell to) {
    static const uint8_t bearings[3][3] = {{5, 4, 3}, {6, BEARINGS, 2}, {7, 0, 1}};
    const bmz_cell way = heading_to(from, to);
    return bearings[way.row + 1][way.col + 1];
}

/* Its label begins with itself. The rest of that, and its rises, are in the order of the bearings by which
 * they leave it. The rises run up to those of the next corner. */
typedef struct RankedCorner {
    bmz_cell cell;
    uint32_t first_entry, first_rise;
    uint16_t ends[BEARINGS]; /* of the entries of each */
} RankedCorner;

/* No shortest route doubles back at a corner, along either axis. So one that comes by a bearing needs only
 * the entries up to `head`, and those from `first` to `end`. */
typedef struct Arc {
    uint32_t head, first, end;
} Arc;

static inline uint32_t next_in_arc(Arc arc, uint32_t at) { return at + 1 == arc.head ? arc.first : at + 1; }

static inline Arc arc_onward(const RankedCorner *corner, unsigned bearing) {
    /* For each bearing of arrival, the bearings at which the three bounds lie. */
    static const uint8_t bounds[BEARINGS + 1][3] = {{3, 6, 8}, {0, 0, 3}, {0, 0, 5}, {0, 2, 5}, {0, 2, 7},
                                                    {0, 4, 7}, {1, 4, 8}, {1, 6, 8}, {0, 0, 8}};
    uint16_t starts[BEARINGS + 1] = {1};
    memcpy(starts + 1, corner->ends, sizeof corner->ends);
    return (Arc){starts[bounds[bearing][0]], starts[bounds[bearing][1]], starts[bounds[bearing][2]]};
}

/* A way from a corner to a higher one. A leg is 0 or 1 where the two are in sight of each other. Otherwise it
 * is twice the number of a shortcut, plus 1 for its reverse. */
typedef struct Rise {
    uint32_t to, leg;
    uint32_t end; /* of the entries of the corner's label that come by it */
} Rise;

/* The legs to a lower corner and from it, which are of earlier shortcuts. */
typedef struct Shortcut {
    bmz_cell middle;
    uint32_t legs[2];
} Shortcut;

typedef struct Door {
    union {
        Tile served;   /* with eight moves, a patch is a tile: these of its cells have the corner in sight */
        bmz_cell gate; /* with four, it is a rectangle, all of which has: by way of this cell */
    };
    bmz_cell corner;
    uint64_t rank;
} Door;

static inline bool serves(const Metric *metric, const Door *door, bmz_cell cell) {
    return metric->moves == 4 || door->served & bit_of(cell);
}

enum { MOST_MERGED_DOORS = 256 };

/* Its doors and its merged label, if it has one, run up to those of the next. */
typedef struct Patch {
    uint32_t first_door, first_merged;
} Patch;

/* A via tells by which of its patch's doors a merged entry comes. The patch of each cell is only for four
 * moves. */
typedef enum Part {
    CORNERS,
    ENTRIES,
    SHORTCUTS,
    PATCHES,
    DOORS,
    MERGED,
    RISES,
    PATCH_OF_CELLS,
    VIAS,
    PARTS
} Part;

static inline size_t item_size_of(Part part) {
    static const uint8_t sizes[PARTS] = {sizeof(RankedCorner), sizeof(uint64_t), sizeof(Shortcut),
                                         sizeof(Patch),        sizeof(Door),     sizeof(uint64_t),
                                         sizeof(Rise),         sizeof(uint32_t), sizeof(uint8_t)};
    return sizes[part];
}

/* Lookups read so many items with no test between them. Entries, doors, merged entries and vias thus end with
 * that many of zeros, which belong to nothing. */
enum { ITEMS_PER_CHUNK = 8 };

/* A file has a checksum for each block of a section. */
enum { BLOCK_BYTES = 4096 };

typedef struct Section {
    const void *items;
    uint64_t count;
    const uint64_t *checksums;
    WATCHED(uint8_t) * are_sound; /* for each block: whether it has been checked. NULL where all have. */
} Section;

typedef struct Image {
    Metric metric;
    Section sections[PARTS];
} Image;

static inline size_t bytes_of_part(const Image *image, Part part) {
    return (size_t)image->sections[part].count * item_size_of(part);
}

uint64_t bmz_checksum(uint64_t seed, const void *bytes, size_t count);
uint64_t bmz_checksum_of_block(const Image *image, Part part, size_t block);
bool bmz_check_block(const Image *image, Part part, size_t block);

/* NULL where they are not all there, or are damaged. A file may hold anything, so all reading goes through
 * this. */
ALWAYS_INLINE const void *items_in(const Image *image, Part part, uint32_t first, uint64_t count) {
    const Section *section = &image->sections[part];
    if (UNLIKELY(first + count > section->count)) return NULL;
    const size_t start = first * item_size_of(part), end = start + (size_t)count * item_size_of(part);
    if (section->are_sound)
        for (size_t block = start / BLOCK_BYTES; block * BLOCK_BYTES < end; block++)
            if (UNLIKELY(!section->are_sound[block]) && !bmz_check_block(image, part, block)) return NULL;
    return (const char *)section->items + start;
}

#endif
