/* Index files. An input picks a map, and lists edits of its file. Where the checksums are then made right
 * again, the lookups meet contents that no build makes. */
#include "fuzz/fuzz.h"
#include "support/indexed.h"
#include "support/reference.h"

enum { MAPS = 6, HEADER = 112 };

static Indexed maps[MAPS];
static Saved files[MAPS];

static void make_map(unsigned number) {
    static const MapKind KINDS[] = {MAP_LIGHT_NOISE, MAP_NOISE, MAP_ROOMS};
    Random random = {number};
    maps[number] = make_indexed(model_generate(&random, KINDS[number / 2], 17, 23), number % 2 ? 8 : 4);
    files[number] = save_index(maps[number].index);
}

static void look_up(const Indexed *map, const bmz_index *index, bool is_forged, uint64_t seed) {
    static const uint64_t FLAGS[] = {0,
                                     BMZ_QUERY_PATH,
                                     BMZ_QUERY_FIRST_STEP,
                                     BMZ_QUERY_PATH | BMZ_QUERY_TURNING_POINTS,
                                     BMZ_QUERY_PATH | BMZ_QUERY_WAYPOINTS,
                                     BMZ_QUERY_PATH | BMZ_QUERY_FEWEST_TURNS};
    const Model *model = &map->terrain.model;
    Random random = {seed};
    for (size_t i = 0; i < 8 * COUNT_OF(FLAGS); i++) {
        const bmz_cell start = model_any_floor(model, &random), target = model_any_floor(model, &random);
        bmz_query query = pair_query(&start, &target, FLAGS[i % COUNT_OF(FLAGS)]);
        query.index = index;
        bmz_route route = {.size = sizeof route};
        bmz_error error;
        if (failed(bmz_solve(map->solver, &query, &route, &error), &error)) assert_true(is_forged);
        for (size_t step = 0; route.path && step <= route.steps; step++)
            assert_true(model_has(model, route.path[step]));
        if (!is_forged && !query.flags)
            assert_true(route.length == indexed_length(map, map->index, start, target));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Tape tape = {data, size};
    const unsigned number = draw(&tape, MAPS), seed = draw(&tape, 256);
    const bool is_forged = draw(&tape, 4) > 0;
    if (!files[number].bytes) make_map(number);
    const size_t cut = is_forged ? 0 : files[number].count * draw(&tape, 3) * draw(&tape, 256) / 512,
                 count = files[number].count - cut;
    const Saved file = {memcpy(zeroed(count, 1), files[number].bytes, count), count};
    while (tape.size > 0) {
        const size_t high = draw(&tape, 256), at = (high << 8 | draw(&tape, 256)) % count;
        const uint8_t byte = (uint8_t)draw(&tape, 256);
        if (!is_forged || at >= HEADER) file.bytes[at] = byte;
    }
    if (is_forged) reseal(file);
    bmz_index *index;
    bmz_error error;
    if (failed(bmz_index_open_bytes(maps[number].grid, file.bytes, count, &index, &error), &error))
        assert_false(is_forged);
    else
        look_up(&maps[number], index, is_forged, seed);
    bmz_index_destroy(index);
    free(file.bytes);
    return 0;
}
