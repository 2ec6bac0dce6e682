/* Regions, which a solver then uses to answer later queries. */
#include "support/regions.h"
#include "stateful/actions.h"
#include "stateful/trouble.h"

void ask_regions(World *world) {
    const Model *model = &world->map.model;
    int32_t *labels = zeroed(model_size(model), sizeof *labels);
    bmz_region_counts counts = {.size = sizeof counts};
    Trouble trouble;
    trouble_begin(world, &trouble);
    const bmz_status status = bmz_regions(world->searcher->solver, labels, &counts, &trouble.error);
    if (!trouble_end(world, &trouble, status)) {
        assert_ok(status);
        check_region_labels(model, world->searcher->rule.corners == BMZ_CORNERS_ALWAYS, labels, &counts);
    }
    free(labels);
}
