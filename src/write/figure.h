/* What lies over the cells of a lattice, as strokes with round ends, for any format to paint: the route with
 * its leaps and its changes of level, thin walls and arrows. */
#ifndef BMZ_WRITE_FIGURE_H
#define BMZ_WRITE_FIGURE_H

#include "write/view.h"

/* In pixels. A stroke of no length is a disc. */
typedef struct Stroke {
    Point from, to;
    double radius;
    Ink ink;
} Stroke;

typedef struct Plotter {
    void (*plot)(void *context, Stroke stroke);
    void *context;
    double top, bottom; /* strokes that lie outside may be left out */
} Plotter;

/* Whether the scene's route is part of its figure, and not a plain line. */
static inline bool has_figure(const Scene *scene) { return needs_layout(scene) || scene->has_leaps; }

void bmz_plot_figure(const Scene *scene, const View *view, const Plotter *plotter);

#endif
