/* Merging the labels of a tile's doors. A probe is a cell that some door serves, and each hub gets its least
 * key from each. It is needed at those where no higher hub lies on a way that is no longer, and keeps just
 * enough entries to serve them.
 *
 * Keys fit doubles exactly, and as such they are worked out two at a time. */
#include "index/builder/stages.h"

#include "base/doubles.h"

#include <math.h>

typedef struct Merger {
    const Build *build;
    Worker *worker;
    size_t width; /* the probes, made even by one that nothing reaches */
} Merger;

static inline double *keys_of_candidate(const Merger *merger, size_t number) {
    return merger->worker->keys_to_hubs.items + number * merger->width;
}
static inline double *keys_of_door(const Merger *merger, size_t number) {
    return merger->worker->keys_to_doors.items + number * merger->width;
}
static inline double key_of_entry(const Merger *merger, uint64_t entry) {
    return (double)(int64_t)(entry & ~merger->build->metric.hub_mask);
}

static inline void lower(double *restrict keys, const double *restrict to_door, double from_door,
                         size_t count) {
#pragma GCC unroll 4
    for (size_t i = 0; i < count / 2 * 2; i++) keys[i] = MIN(to_door[i] + from_door, keys[i]);
}

/* A hub's number in the worker is that of its candidate, from 1. There must be room. */
static inline void gather_entry(const Merger *merger, uint32_t door, uint64_t entry) {
    Worker *worker = merger->worker;
    const uint32_t hub = (uint32_t)(entry & merger->build->metric.hub_mask);
    if (!worker->numbers[hub]) {
        double *keys = keys_of_candidate(merger, worker->candidates.count);
        for (size_t i = 0; i < merger->width; i++) keys[i] = INFINITY;
        worker->candidates.items[worker->candidates.count++] =
            (Candidate){.hub = hub, .first_offering = UINT32_MAX};
        worker->numbers[hub] = (uint32_t)worker->candidates.count;
    }
    Candidate *candidate = &worker->candidates.items[worker->numbers[hub] - 1];
    worker->offerings.items[worker->offerings.count] =
        (Offering){key_of_entry(merger, entry), door, candidate->first_offering};
    candidate->first_offering = (uint32_t)worker->offerings.count++;
    lower(keys_of_candidate(merger, worker->numbers[hub] - 1), keys_of_door(merger, door),
          key_of_entry(merger, entry), merger->width);
}

/* Works out the keys to a door. Gives the bearings by which it is come to, as bits. */
static unsigned approach(const Merger *merger, uint32_t number) {
    const Metric *metric = &merger->build->metric;
    const Cells *probes = &merger->worker->probes;
    const Door door = merger->worker->doors.items[number];
    double *keys = keys_of_door(merger, number);
    unsigned bearings = 0;
    for (size_t i = 0; i < merger->width; i++) {
        const bool is_served = i < probes->count && door.served & bit_of(probes->items[i]);
        keys[i] = is_served ? (double)(int64_t)key_in_open(metric, probes->items[i], door.corner) : INFINITY;
        if (is_served) bearings |= 1U << bearing_to(probes->items[i], door.corner);
    }
    return bearings;
}

static bool gather_door(const Merger *merger, uint32_t number) {
    const Build *build = merger->build;
    Worker *worker = merger->worker;
    const RankedCorner *corner = &build->corners.items[worker->doors.items[number].rank];
    const Label label = label_of(build, (uint32_t)worker->doors.items[number].rank);
    if (!LIST_RESERVE(build->allocator, &worker->candidates, worker->candidates.count + label.count) ||
        !LIST_RESERVE(build->allocator, &worker->offerings, worker->offerings.count + label.count) ||
        !LIST_RESERVE(build->allocator, &worker->keys_to_hubs,
                      (worker->candidates.count + label.count) * merger->width))
        return false;
    const unsigned bearings = approach(merger, number);
    gather_entry(merger, number, label.entries[0]);
    for (uint32_t first = 1, bearing = 0; bearing < BEARINGS; first = corner->ends[bearing++]) {
        bool is_onward = false;
        for (unsigned left = bearings; left; left &= left - 1) {
            const Arc arc = arc_onward(corner, (unsigned)lowest_bit(left));
            is_onward |= first < arc.head || (first >= arc.first && first < arc.end);
        }
        for (uint32_t at = first; is_onward && at < corner->ends[bearing]; at++)
            gather_entry(merger, number, label.entries[at]);
    }
    return true;
}

/* A bit for each probe at which that way is no longer than the key. */
static inline uint64_t probes_served(const Merger *merger, const double *keys, const double *to_way,
                                     double onward) {
    uint64_t served = 0;
    for (size_t first = 0; first < merger->width; first += 16) {
        Verdicts sum = {0}, bits = lane_bits(0);
        for (size_t i = first; i < MIN(first + 16, merger->width); i += DOUBLES, bits <<= DOUBLES)
            sum |= WHERE(doubles_at(to_way + i) + all_doubles(onward) <= doubles_at(keys + i)) & bits;
        served |= (uint64_t)sum_of_lanes(sum) << first;
    }
    return served;
}

static void find_range(const Merger *merger, size_t number) {
    const double *keys = keys_of_candidate(merger, number);
    Doubles least = all_doubles(INFINITY), most = all_doubles(0);
    for (size_t i = 0; i < merger->width; i += DOUBLES) {
        const Doubles key = doubles_at(keys + i);
        least = chosen(WHERE(key < least), key, least);
        most = chosen(WHERE(key > most) & WHERE(key < all_doubles(INFINITY)), key, most);
    }
    Candidate *candidate = &merger->worker->candidates.items[number];
    candidate->least = MIN(double_in(least, 0), double_in(least, DOUBLES - 1));
    candidate->most = MAX(double_in(most, 0), double_in(most, DOUBLES - 1));
}

/* The probes that reach the hub, and at which it is not outranked. */
static uint64_t find_needs(const Merger *merger, size_t number) {
    const Worker *worker = merger->worker;
    const Candidate *candidate = &worker->candidates.items[number];
    const double *keys = keys_of_candidate(merger, number);
    uint64_t needs = ~probes_served(merger, keys, keys, 0x1p63) & UINT64_MAX >> (64 - merger->width);
    const Label label = label_of(merger->build, candidate->hub);
    for (uint32_t i = 1; i < label.count && needs; i++) {
        const uint32_t higher = worker->numbers[label.entries[i] & merger->build->metric.hub_mask];
        const double onward = key_of_entry(merger, label.entries[i]);
        if (higher && worker->candidates.items[higher - 1].least + onward <= candidate->most)
            needs &= ~probes_served(merger, keys, keys_of_candidate(merger, higher - 1), onward);
    }
    return needs;
}

bool bmz_merge_in_tile(const Build *build, Worker *worker, Sheet *sheet) {
    const bmz_allocator *allocator = build->allocator;
    const Merger *merger = &(Merger){build, worker, (worker->probes.count + 1) / 2 * 2};
    worker->candidates.count = worker->offerings.count = 0;
    if (!LIST_RESERVE(allocator, &worker->keys_to_doors, worker->doors.count * merger->width)) return false;
    for (uint32_t i = 0; i < worker->doors.count; i++)
        if (!gather_door(merger, i)) return false;
    for (size_t i = 0; i < worker->candidates.count; i++) find_range(merger, i);
    for (size_t i = 0; i < worker->candidates.count; i++) {
        const Candidate *candidate = &worker->candidates.items[i];
        uint64_t needs = find_needs(merger, i);
        for (uint32_t next = candidate->first_offering; needs && next != UINT32_MAX;) {
            const Offering offering = worker->offerings.items[next];
            const uint64_t served = needs & probes_served(merger, keys_of_candidate(merger, i),
                                                          keys_of_door(merger, offering.door), offering.key);
            if (served && !(LIST_PUSH(allocator, &sheet->entries, (uint64_t)offering.key | candidate->hub) &&
                            LIST_PUSH(allocator, &worker->places, offering.door)))
                return false;
            needs &= ~served;
            next = offering.next;
        }
    }
    for (size_t i = 0; i < worker->candidates.count; i++)
        worker->numbers[worker->candidates.items[i].hub] = 0;
    return true;
}
