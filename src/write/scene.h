/* What a picture of a route shows, whatever its format. */
#ifndef BMZ_WRITE_SCENE_H
#define BMZ_WRITE_SCENE_H

#include "search/lattices/lattice.h"
#include "write/sink.h"

/* Every cell in it is on the grid. Except on a lattice, each cell of the path touches the one before. */
typedef struct Scene {
    const bmz_grid *grid;
    const Tile *floor; /* the grid's tiles, less the query's blocked cells */
    Ends starts, targets;
    Ends path;  /* from its start on; empty where there is no route */
    Ends bends; /* of a polyline, with its ends, in half cells; the path is then the cells along it */
    const Tile *reached; /* the plane of cells that the starts reach; NULL unless the route meets no target */
    const Tile *unknown; /* the plane of a ROS map's soft cells; or NULL */
    Tiling tiling;
    const bmz_voxel *offsets; /* on a lattice, of the move that each step makes; all zero for a link */
    bool has_leaps;           /* some step is not walked, or crosses an edge */
} Scene;

/* Whether it is more than squares that fill the picture. */
static inline bool needs_layout(const Scene *scene) {
    return has_hexagons(scene->tiling) || !is_open_plane(scene->grid);
}

/* Whether a move is to a cell that touches the last. */
static inline bool is_walked(bmz_voxel offset) {
    return MAX(apart(offset.level, 0), MAX(apart(offset.row, 0), apart(offset.col, 0))) == 1;
}

static inline bool crosses_edge(const Scene *scene, bmz_cell from, bmz_voxel offset) {
    return !has_voxel(scene->grid, voxel_moved(voxel_of(scene->grid, from), offset));
}

/* Each gets an adopted canvas. The first is for BMZ_DRAW_TEXT and BMZ_DRAW_TERMINAL. */
bmz_status bmz_draw_characters(const Scene *scene, const bmz_canvas *canvas, bmz_error *error);
bmz_status bmz_draw_svg(const Scene *scene, const bmz_canvas *canvas, bmz_error *error);
bmz_status bmz_draw_png(const Scene *scene, const bmz_canvas *canvas, bmz_error *error);

#endif
