/* Merging the labels of a rectangle's doors. All of the rectangle comes to a door by its gate. So an entry is
 * needless if, from that gate, another to the same hub is as good, or one to a higher hub on the way. */
#include "index/builder/stages.h"

static inline uint64_t key_by(const Metric *metric, const Passage *passage, bmz_cell from) {
    return passage->key + (uint64_t)manhattan(passage->gate, from) * metric->straight;
}

/* Adds it, unless one of its hub is as good from every cell; and drops those that it beats. A hub's number in
 * the worker is that of its first passage, from 1. There must be room. */
static inline void add_passage(const Metric *metric, Worker *worker, Passage passage) {
    Passage *passages = worker->passages.items;
    uint32_t *const first = &worker->numbers[passage.entry & metric->hub_mask], *link = first;
    while (*link) {
        Passage *other = &passages[*link - 1];
        if (key_by(metric, other, passage.gate) <= passage.key) return;
        if (key_by(metric, &passage, other->gate) <= other->key) {
            other->key = FAR;
            *link = other->next;
        } else {
            link = &other->next;
        }
    }
    for (link = first; *link && passages[*link - 1].key < passage.key;) link = &passages[*link - 1].next;
    passage.next = *link;
    passages[worker->passages.count++] = passage;
    *link = (uint32_t)worker->passages.count;
}

static bool add_passages_of(const Build *build, Worker *worker, uint32_t number) {
    const Metric metric = build->metric;
    const Door *door = &worker->doors.items[number];
    const uint64_t *entries = label_of(build, (uint32_t)door->rank).entries,
                   to_corner = key_in_open(&metric, door->gate, door->corner);
    const Arc arc = arc_onward(&build->corners.items[door->rank], bearing_to(door->gate, door->corner));
    if (!LIST_RESERVE(build->allocator, &worker->passages, worker->passages.count + arc.end)) return false;
    for (uint32_t at = 0; at < arc.end; at = next_in_arc(arc, at))
        add_passage(
            &metric, worker,
            (Passage){entries[at], to_corner + (entries[at] & ~metric.hub_mask), door->gate, number, 0});
    return true;
}

/* A label starts with its own corner, which is passed over here. */
static bool is_passage_outranked(const Build *build, const Worker *worker, const Passage *passage) {
    const Metric metric = build->metric;
    const Label label = label_of(build, (uint32_t)(passage->entry & metric.hub_mask));
    for (uint32_t i = 1; i < label.count; i++) {
        const uint64_t onward = label.entries[i] & ~metric.hub_mask;
        for (uint32_t next = worker->numbers[label.entries[i] & metric.hub_mask]; next;) {
            const Passage *other = &worker->passages.items[next - 1];
            if (other->key + onward > passage->key) break;
            if (key_by(&metric, other, passage->gate) + onward <= passage->key) return true;
            next = other->next;
        }
    }
    return false;
}

bool bmz_merge_in_rectangle(const Build *build, Worker *worker, Sheet *sheet) {
    worker->passages.count = 0;
    for (uint32_t i = 0; i < worker->doors.count; i++)
        if (!add_passages_of(build, worker, i)) return false;
    const Passage *const first = worker->passages.items, *const end = first + worker->passages.count;
    for (const Passage *passage = first; passage != end; passage++)
        if (passage->key < FAR && !is_passage_outranked(build, worker, passage) &&
            !(LIST_PUSH(build->allocator, &sheet->entries, passage->entry) &&
              LIST_PUSH(build->allocator, &worker->places, passage->door)))
            return false;
    for (const Passage *passage = first; passage != end; passage++)
        worker->numbers[passage->entry & build->metric.hub_mask] = 0;
    return true;
}
