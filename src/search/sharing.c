/* One pair can cost a hundredth of a field, or as much as a whole one. So a few pairs of each group are
 * searched for alone first, and their work tells what the rest would take. */
#include "search/sharing.h"

#include "base/pipeline.h"
#include "search/fan.h"

enum {
    SAMPLES = 2,
    /* A fan is never cheaper than two or three of its pairs. */
    FEWEST_IN_GROUP = SAMPLES + 4,
    /* In nominal nanoseconds, as in the planner: what a pair takes beside its counted work, and what a fan
     * takes for each cell with four moves and no costs, and otherwise. */
    WORK_PER_PAIR = 300,
    WORK_PER_STEP_CELL = 2,
    WORK_PER_CELL = 6
};

/* A cell as a start, or as a target. */
typedef struct Slot {
    bmz_cell cell;
    uint32_t count; /* of the pairs with that end; 0 for a slot that is free */
    uint32_t group; /* its number, plus one, once it has a pair */
} Slot;

typedef struct Group {
    Fan fan;
    size_t first; /* its place in the lists of members */
} Group;

/* The lists of members go group by group. */
typedef struct Sharing {
    bmz_solver *solver;
    const Pairs *pairs;
    Slot *slots;
    int slot_bits; /* of each of its two tables */
    LIST(Group) groups;
    uint32_t *group_of; /* each pair's, plus one; or 0 */
    uint32_t *members;
    bmz_cell *others;
    double *found;
} Sharing;

static Slot *slot_of(const Sharing *sharing, bmz_cell cell, bool is_target) {
    const size_t size = (size_t)1 << sharing->slot_bits;
    Slot *slots = sharing->slots + is_target * size;
    size_t at = (size_t)(reading_order(cell) * UINT64_C(0x9e3779b97f4a7c15) >> (64 - sharing->slot_bits));
    while (slots[at].count && !same_cell(slots[at].cell, cell)) at = (at + 1) & (size - 1);
    slots[at].cell = cell;
    return &slots[at];
}

/* Each pair joins the group of the end that more pairs have. */
static bool form_groups(Sharing *sharing) {
    const Pairs *pairs = sharing->pairs;
    uint32_t most = 0;
    for (size_t i = 0; i < pairs->count; i++) {
        const uint32_t from = ++slot_of(sharing, pairs->starts[i], false)->count,
                       to = ++slot_of(sharing, pairs->targets[i], true)->count;
        most = MAX(most, MAX(from, to));
    }
    for (size_t i = 0; most >= FEWEST_IN_GROUP && i < pairs->count; i++) {
        Slot *start = slot_of(sharing, pairs->starts[i], false),
             *target = slot_of(sharing, pairs->targets[i], true);
        Slot *hub = target->count > start->count ? target : start;
        if (hub->count >= FEWEST_IN_GROUP && !hub->group) {
            if (!LIST_PUSH(&sharing->solver->grid->allocator, &sharing->groups,
                           (Group){.fan = {.hub = hub->cell, .to_hub = hub == target}}))
                return false;
            hub->group = (uint32_t)sharing->groups.count;
        }
        sharing->group_of[i] = hub->group;
        if (hub->group) sharing->groups.items[hub->group - 1].fan.others.count++;
    }
    return true;
}

static void list_members(const Sharing *sharing) {
    const Pairs *pairs = sharing->pairs;
    size_t first = 0;
    for (Group *group = sharing->groups.items; group != sharing->groups.items + sharing->groups.count;
         group++) {
        group->first = first;
        first += group->fan.others.count;
        group->fan.others = (Ends){sharing->others + group->first, 0};
    }
    for (size_t i = 0; i < pairs->count; i++) {
        if (!sharing->group_of[i]) continue;
        Group *group = &sharing->groups.items[sharing->group_of[i] - 1];
        const size_t at = group->first + group->fan.others.count++;
        sharing->members[at] = (uint32_t)i;
        sharing->others[at] = group->fan.to_hub ? pairs->starts[i] : pairs->targets[i];
        sharing->found[at] = NAN;
    }
}

static double work_of_fan(const bmz_solver *solver, const bmz_query *query, const Fan *fan) {
    double reach = 0;
    for (size_t i = 0; i < fan->others.count; i++)
        if (on_grid(solver->grid, fan->others.cells[i]))
            reach = MAX(reach, manhattan(fan->hub, fan->others.cells[i]));
    const double cells = MIN(2 * (reach + 16) * (reach + 16), (double)cell_count(solver->grid));
    return cells * (steps_differ_in_cost(solver) || query->extra_count ? WORK_PER_CELL : WORK_PER_STEP_CELL);
}

static bmz_status work(void *context, size_t thread, size_t task, const bmz_progress *progress) {
    const Sharing *sharing = context;
    bmz_solver *solver = solver_of_thread(sharing->solver, thread);
    const Group *group = &sharing->groups.items[task];
    const Fan *fan = &group->fan;
    double *found = sharing->found + group->first, sampled = 0;
    if (fan->others.count < FEWEST_IN_GROUP || !on_grid(solver->grid, fan->hub)) return BMZ_OK;
    bmz_query query = sharing->pairs->query;
    query.progress = progress;
    for (size_t i = 1; i <= SAMPLES; i++) {
        const size_t member = i * fan->others.count / (SAMPLES + 1);
        const bmz_query pair = pair_of_fan(query, fan, member);
        bmz_route route = {.size = sizeof route};
        const bmz_status status = bmz_solve(solver, &pair, &route, NULL);
        if (status == BMZ_ERROR_MEMORY || status == BMZ_ERROR_CANCELLED) return status;
        /* The work of a failure depends on what the solver has learnt, so it does not count. */
        if (status != BMZ_OK || !same_cell(route.start, *pair.starts) ||
            !same_cell(route.target, *pair.targets))
            continue;
        found[member] = route.length;
        sampled += (double)solver->desk->planner.work;
    }
    const double alone = (sampled / SAMPLES + WORK_PER_PAIR) * (double)(fan->others.count - SAMPLES);
    return alone > work_of_fan(solver, &query, fan) ? bmz_fan_lengths(solver, query, *fan, found) : BMZ_OK;
}

static bmz_status keep_nothing(void *context, size_t task) {
    (void)context, (void)task;
    return BMZ_OK;
}

static bool report(void *context) {
    return carry_on(((const Sharing *)context)->pairs->query.progress, 0, 0);
}

static bmz_status search_groups(Sharing *sharing, size_t threads, double *lengths) {
    const size_t groups = sharing->groups.count;
    list_members(sharing);
    const Pipeline pipeline = {.tasks = groups,
                               .slots = groups,
                               .threads = MIN(threads, groups),
                               .context = sharing,
                               .work = work,
                               .deliver = keep_nothing,
                               .carry_on = report};
    TRY(bmz_pipeline_run(&pipeline, &sharing->solver->grid->allocator));
    const Group *last = &sharing->groups.items[groups - 1];
    for (size_t i = 0; i < last->first + last->fan.others.count; i++)
        lengths[sharing->members[i]] = sharing->found[i];
    return BMZ_OK;
}

bmz_status bmz_share_searches(bmz_solver *solver, const Pairs *pairs, size_t threads, double *lengths) {
    const bmz_allocator *allocator = &solver->grid->allocator;
    const size_t count = pairs->count;
    for (size_t i = 0; i < count; i++) lengths[i] = NAN;
    if (count < FEWEST_IN_GROUP) return BMZ_OK;
    Sharing sharing = {.solver = solver, .pairs = pairs, .slot_bits = highest_bit(count + count / 2) + 1};
    sharing.slots = bmz_allocate_zeroed(allocator, sizeof(Slot[2]) << sharing.slot_bits);
    sharing.group_of = allocate(allocator, count * sizeof *sharing.group_of);
    sharing.members = allocate(allocator, count * sizeof *sharing.members);
    sharing.others = allocate(allocator, count * sizeof *sharing.others);
    sharing.found = allocate(allocator, count * sizeof *sharing.found);
    const bool room = sharing.slots && sharing.group_of && sharing.members && sharing.others &&
                      sharing.found && form_groups(&sharing);
    const bmz_status status = !room                  ? BMZ_ERROR_MEMORY
                              : sharing.groups.count ? search_groups(&sharing, threads, lengths)
                                                     : BMZ_OK;
    RELEASE_ALL(allocator, sharing.slots, sharing.group_of, sharing.members, sharing.others, sharing.found,
                sharing.groups.items);
    return status;
}
