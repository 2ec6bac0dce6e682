/* A layer is a copy of a grid with clearance round its walls, and higher costs near them. It follows the
 * grid's edits, and its own changes are edits like any others. So no method or cache needs to know of it. */
#ifndef BMZ_GRID_LAYER_H
#define BMZ_GRID_LAYER_H

#include "grid/box.h"

/* As in bmz_solver_options, with the defaults filled in. */
typedef struct Berth {
    double clearance, inflate, decay, weight;
} Berth;

typedef struct Layer {
    const bmz_grid *original;
    bmz_grid *grid; /* NULL where there is no layer */
    Berth berth;
    LIST(double) factors; /* for the first so many squared distances */
    bool is_whole;        /* it has been brought up to date once */
    uint64_t edits;       /* of the original, as of then */
} Layer;

/* These return false for want of memory. A step that fails is done again the next time. */
bool bmz_layer_begin(Layer *layer, const bmz_grid *original, Berth berth);
bool bmz_layer_update(Layer *layer);

static inline bool layer_is_behind(const Layer *layer) {
    return layer->grid && (!layer->is_whole || layer->edits != layer->original->edits);
}

void bmz_layer_release(Layer *layer);

#endif
