/* A model with its grid, and a solver of each method. */
#ifndef TESTS_SUPPORT_SCENE_H
#define TESTS_SUPPORT_SCENE_H

#include "support/reference.h"

enum { METHODS = 2 };

typedef struct Scene {
    Model model;
    bmz_grid *grid;
    bmz_solver *solvers[METHODS]; /* by bmz_method */
} Scene;

/* The scene owns the model. `allocator` may be NULL. */
Scene scene_of(Model model, const bmz_allocator *allocator);

/* The kinds of map take turns. Most sides are awkward ones. */
Scene scene_for_round(Random *random, int round);
void scene_free(Scene *scene);

void scene_set_wall(Scene *scene, bmz_cell cell, bool wall);

/* Flips random cells, and leaves some floor. */
void scene_edit(Scene *scene, Random *random, int count);

/* Picks cells to block, and returns a copy of the model with them as walls and some floor left. */
Model block_cells(const Model *model, Random *random, bmz_cell *blocked, size_t count);

/* The context of count_report, which cancels at report number `stop_at`, from 1, or never if that is 0. */
typedef struct Reports {
    size_t count, stop_at;
} Reports;

bool count_report(void *context, uint64_t done, uint64_t total);

#endif
