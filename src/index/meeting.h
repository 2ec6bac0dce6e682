/* Where the labels of two ends meet. */
#ifndef BMZ_INDEX_MEETING_H
#define BMZ_INDEX_MEETING_H

#include "index/index.h"

/* The label of a door that serves a cell, as far as that cell needs it. */
typedef struct Bundle {
    const Door *door;
    uint64_t key; /* from the cell to the door */
    const uint64_t *entries;
    Arc arc;
    uint32_t end; /* the number of the cell's outlook */
} Bundle;

/* All that a cell knows: the merged label of its patch, or else some of a list of bundles. */
typedef struct Outlook {
    bmz_cell cell;
    const Patch *patch;
    const Door *doors;
    uint32_t door_count;
    size_t entry_count, first_bundle, bundle_count;
    const uint64_t *merged; /* or NULL */
    const uint8_t *vias;
} Outlook;

/* A shortest route between two ends. */
typedef struct Finding {
    uint64_t key; /* FAR where there is none */
    uint32_t hub;
    bool is_direct; /* it goes by its one bend, and by no hub */
} Finding;

/* All zero is ready for use. */
typedef struct Meeting {
    List64 to_hubs; /* all FAR between meetings */
    List64 entries;
    uint64_t keys_to_doors[MOST_MERGED_DOORS];
} Meeting;

/* Finds the hub with the least sum. False for want of memory. */
bool bmz_meet(Meeting *meeting, const bmz_index *index, const Bundle *bundles, const Outlook ends[2],
              Finding *finding);

/* The door by which an end comes to that hub soonest, or NULL. */
const Door *bmz_door_toward(const Bundle *bundles, const Outlook *end, const Metric *metric, uint32_t hub);

#endif
