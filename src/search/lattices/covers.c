#include "search/lattices/covers.h"

#define CLEARLY_LESS (1 - 0x1p-16)

/* Two steps in turn, from a state at offset 0; and the first of another way from there. */
typedef struct Rivals {
    const Table *table;
    const Step *first, *second, *other;
    Tile places; /* from which all three can be made */
} Rivals;

static bool is_needed(const Table *table, const Step *step, bmz_voxel from, bmz_voxel spot) {
    for (int i = 0; i < step->need_count; i++)
        if (same_voxel(voxel_moved(from, table->spots[step->needs[i]]), spot)) return true;
    return false;
}

/* Whether the step is legal after the other way's first, given that all three are. */
static bool is_surely_legal(const Rivals *rivals, const Step *step) {
    const Table *table = rivals->table;
    const bmz_voxel origin = {0};
    if (places_moved(rivals->places, rivals->other->offset) & ~step->places) return false;
    for (int i = 0; i < step->need_count; i++) {
        const bmz_voxel spot = voxel_moved(rivals->other->offset, table->spots[step->needs[i]]);
        if (!same_voxel(spot, origin) && !is_needed(table, rivals->first, origin, spot) &&
            !is_needed(table, rivals->other, origin, spot) &&
            !is_needed(table, rivals->second, rivals->first->offset, spot))
            return false;
    }
    return true;
}

static bool is_covered(const Rivals *rivals, Cover cover) {
    const Step *other = rivals->other, *second = rivals->second;
    const bmz_voxel rest =
        voxel_moved(voxel_moved(rivals->first->offset, second->offset), voxel_reversed(other->offset));
    const double spare =
        (weight_of_step(rivals->first) + weight_of_step(second)) * CLEARLY_LESS - weight_of_step(other);
    if (same_voxel(rest, (bmz_voxel){0}) && other->next_heading == second->next_heading)
        return cover == BY_ONE_STEP
                   ? other->toll == 0 && other->length <= MIN(rivals->first->length, second->length)
                   : spare > 0;
    if (cover == BY_ONE_STEP) return false;
    for (const Step *last = rivals->table->steps; last != rivals->table->steps + rivals->table->step_count;
         last++)
        if (same_voxel(last->offset, rest) && last->heading == other->next_heading &&
            last->next_heading == second->next_heading &&
            (weight_of_step(last) < spare || (cover == BY_RANK && outranks(last, second))) &&
            is_surely_legal(rivals, last))
            return true;
    return false;
}

static uint32_t covered_by(const Table *table, const Step *first, const Step *other, Cover cover) {
    uint32_t steps = 0;
    for (int i = 0; i < table->step_count && other->heading == first->heading; i++) {
        const Step *second = &table->steps[i];
        const Rivals rivals = {table, first, second, other,
                               first->places & other->places & places_moved(second->places, first->offset)};
        steps |= (uint32_t)(second->heading == first->next_heading && is_covered(&rivals, cover)) << i;
    }
    return steps;
}

/* Whatever heading they give: to turn in the cell before costs no more. */
static uint32_t steps_back(const Table *table, const Step *first) {
    uint32_t steps = 0;
    for (int i = 0; i < table->step_count; i++)
        steps |= (uint32_t)same_voxel(table->steps[i].offset, voxel_reversed(first->offset)) << i;
    return steps;
}

void bmz_find_covers(const Table *table, Cover cover, int groups, Covered *covered) {
    for (const Step *first = table->steps; first != table->steps + table->step_count; first++)
        for (int group = 0; group < groups; group++, covered++) {
            (*covered)[0] = steps_back(table, first);
            for (int bit = 0; bit < 8; bit++) {
                const int other = 8 * group + bit;
                const uint32_t steps =
                    other < table->step_count ? covered_by(table, first, &table->steps[other], cover) : 0;
                for (int lower = 0; lower < 1 << bit; lower++)
                    (*covered)[1 << bit | lower] = (*covered)[lower] | steps;
            }
        }
}

uint32_t bmz_find_covering_after(const Table *table, const Step *other) {
    const Step *const end = table->steps + table->step_count;
    uint32_t steps = 0;
    for (const Step *last = table->steps; last != end; last++) {
        const bmz_voxel sum = voxel_moved(other->offset, last->offset);
        for (const Step *first = table->steps; first != end && !same_voxel(sum, (bmz_voxel){0}); first++)
            for (const Step *second = table->steps; second != end; second++)
                if (outranks(last, second) && same_voxel(voxel_moved(first->offset, second->offset), sum))
                    steps |= UINT32_C(1) << (last - table->steps);
    }
    return steps;
}
