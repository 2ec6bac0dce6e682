/* Batches, against single answers. These are checked after the call: a failed check must not jump out from
 * under its threads. */
#include "stateful/actions.h"
#include "stateful/answers.h"
#include "stateful/trouble.h"

enum { MOST_QUERIES = 40, MOST_FIELDS = 4 };

typedef struct Delivered {
    size_t index;
    bool has_error;
    Answer answer;
    void *copy; /* of the path or the field */
} Delivered;

typedef struct Inbox {
    Trouble trouble;
    size_t field_bytes, count;
    Delivered items[MOST_QUERIES];
} Inbox;

/* A delivery counts as a report, so that it may cancel too. */
static bool keep(void *context, const bmz_answer *answer) {
    Inbox *inbox = context;
    if (inbox->count == MOST_QUERIES) return false;
    Delivered *item = &inbox->items[inbox->count++];
    *item = (Delivered){answer->index, answer->error != NULL, {.status = (bmz_status)answer->status}, NULL};
    if (inbox->field_bytes) {
        item->copy = memcpy(zeroed(inbox->field_bytes, 1), answer->field, inbox->field_bytes);
    } else {
        bmz_route *route = &item->answer.route;
        *route = *answer->route;
        if (route->path) route->path = item->copy = copy_cells(route->path, route->steps + 1).items;
    }
    return count_report(&inbox->trouble.reports, 0, 0);
}

static bmz_batch any_batch(World *world, const Survey *survey, Inbox *inbox, int32_t most) {
    bmz_batch batch = {
        .size = sizeof batch, .deliver = keep, .context = inbox, .progress = &inbox->trouble.progress};
    batch.count = (size_t)random_between(&world->random, 1, most);
    batch.threads = (size_t)random_between(&world->random, 1, 3);
    if (chance(world, 25)) {
        batch.flags = BMZ_QUERY_WITHIN;
        batch.within = (double)survey_distance(survey, survey->farthest) / 2;
    }
    return batch;
}

static bmz_query query_of(const bmz_batch *batch, size_t index) {
    return (bmz_query){.size = sizeof(bmz_query),
                       .flags = batch->flags,
                       .starts = batch->starts ? batch->starts + index : NULL,
                       .start_count = batch->starts != NULL,
                       .targets = batch->targets ? batch->targets + index : NULL,
                       .target_count = batch->targets != NULL,
                       .within = batch->within,
                       .index = batch->index};
}

static void check_order(const Inbox *inbox) {
    for (size_t i = 0; i < inbox->count; i++) {
        assert_int_equal(inbox->items[i].index, i);
        assert_int_equal(inbox->items[i].has_error, inbox->items[i].answer.status < 0);
    }
}

static void empty(Inbox *inbox) {
    for (size_t i = 0; i < inbox->count; i++) free(inbox->items[i].copy);
}

static void check_delivered_route(World *world, const bmz_batch *batch, const Delivered *item,
                                  bool was_refused) {
    const Terrain terrain = world_terrain(world);
    const bmz_query query = query_of(batch, item->index);
    Answer single = {.route = {.size = sizeof single.route, .length = -1}};
    single.status = bmz_solve(world->searcher->solver, &query, &single.route, NULL);
    if (item->answer.route.path) check_weighted_path(&terrain, &item->answer.route);
    if (batch->prepare != BMZ_PREPARE_YES && !was_refused) {
        check_same_answer(&item->answer, &single);
        return;
    }
    /* An index, or a method that needs less memory, may give another of the shortest routes. */
    assert_int_equal(item->answer.status, single.status);
    if (single.route.length >= 0) assert_length(item->answer.route.length, single.route.length);
}

void ask_route_batch(World *world) {
    const Survey *survey = world_survey(world, false);
    const Model *model = &world->map.model;
    Inbox inbox = {0};
    bmz_batch batch = any_batch(world, survey, &inbox, chance(world, 15) ? MOST_QUERIES : 8);
    if (chance(world, 50)) batch.flags |= chance(world, 70) ? BMZ_QUERY_PATH : BMZ_QUERY_FIRST_STEP;
    if (!survey->toward_sources && chance(world, 25)) batch.flags |= BMZ_QUERY_CLOSEST;
    batch.prepare = chance(world, 50) ? BMZ_PREPARE_AUTO : BMZ_PREPARE_NO;
    if (world_suits_index(world) && chance(world, 20)) batch.prepare = BMZ_PREPARE_YES;
    if (world_suits_index(world) && world_has_index_for_its_moves(world) && !world->index_is_stale &&
        chance(world, 50))
        batch.index = world->index;

    const Cells ends = survey_any_ends(survey, &world->random, batch.count);
    bmz_cell sources[MOST_QUERIES] = {0};
    for (size_t i = 0; i < batch.count; i++)
        sources[i] = chance(world, 70) ? survey->sources.items[0] : model_any_cell(model, &world->random);
    batch.starts = survey->toward_sources ? ends.items : sources;
    batch.targets = survey->toward_sources ? sources : ends.items;

    trouble_begin(world, &inbox.trouble);
    const bmz_status status = bmz_solve_batch(world->searcher->solver, &batch, &inbox.trouble.error);
    if (!trouble_end(world, &inbox.trouble, status)) {
        assert_ok(status);
        assert_int_equal(inbox.count, batch.count);
    }
    check_order(&inbox);
    for (size_t i = 0; i < inbox.count; i++) {
        check_delivered_route(world, &batch, &inbox.items[i], inbox.trouble.was_refused);
        const bmz_query query = query_of(&batch, i);
        if (survey->sources.count == 1 && same_cell(sources[i], survey->sources.items[0]))
            check_route_answer(survey, &query, &inbox.items[i].answer);
    }
    empty(&inbox);
    free(ends.items);
}

/* Returns the status of the single field. `item` is NULL if the batch ended before it. */
static bmz_status check_delivered_field(World *world, const bmz_query *query, bmz_field_type type,
                                        const Delivered *item) {
    const Model *model = &world->map.model;
    void *single = field_room(model, type);
    const bmz_status status = bmz_field(world->searcher->solver, query, type, single, NULL);
    if (item) {
        assert_int_equal(item->answer.status, status);
        if (status == BMZ_OK) assert_true(memcmp(item->copy, single, field_bytes(model, type)) == 0);
        for (size_t i = 0; status != BMZ_OK && i < model_size(model); i++)
            assert_true(field_value(item->copy, type, i) == -1);
    }
    free(single);
    return status;
}

void ask_field_batch(World *world) {
    const Survey *survey = world_survey(world, false);
    const Model *model = &world->map.model;
    const bmz_field_type type = (bmz_field_type)random_below(&world->random, FIELD_TYPES);
    Inbox inbox = {.field_bytes = field_bytes(model, type)};
    bmz_batch batch = any_batch(world, survey, &inbox, MOST_FIELDS);
    bmz_cell sources[MOST_FIELDS];
    for (size_t i = 0; i < MOST_FIELDS; i++)
        sources[i] = i + 1 == batch.count ? survey->sources.items[0] : model_any_cell(model, &world->random);
    *(survey->toward_sources ? &batch.targets : &batch.starts) = sources;

    trouble_begin(world, &inbox.trouble);
    const bmz_status status = bmz_field_batch(world->searcher->solver, &batch, type, &inbox.trouble.error);
    const bool troubled = trouble_end(world, &inbox.trouble, status);
    check_order(&inbox);
    for (size_t i = 0; i < inbox.count; i++) {
        const bmz_query query = query_of(&batch, i);
        check_delivered_field(world, &query, type, &inbox.items[i]);
        if (survey->sources.count == 1 && i + 1 == batch.count)
            check_field_answer(survey, &query, type, inbox.items[i].answer.status, inbox.items[i].copy);
    }
    if (status == BMZ_ERROR_LIMIT) {
        /* The batch ends at the first field that does not fit. */
        assert_true(inbox.count < batch.count);
        const bmz_query query = query_of(&batch, inbox.count);
        assert_int_equal(check_delivered_field(world, &query, type, NULL), BMZ_ERROR_LIMIT);
    } else if (!troubled) {
        assert_ok(status);
        assert_int_equal(inbox.count, batch.count);
    }
    empty(&inbox);
}
