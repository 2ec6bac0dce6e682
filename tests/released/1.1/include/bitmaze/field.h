/* Fields: the distance of every cell from the nearest of some sources, or to it. */
#ifndef BITMAZE_FIELD_H
#define BITMAZE_FIELD_H

#include <bitmaze/solver.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What a field holds for each cell. Walls and cells that are not reached hold -1, or infinity with
 * BMZ_QUERY_UNREACHED_INF. */
typedef enum bmz_field_type {
    BMZ_FIELD_INT32 = 0,  /* int32_t distances */
    BMZ_FIELD_INT16 = 1,  /* int16_t distances */
    BMZ_FIELD_DOUBLE = 2, /* double distances */
    /* int8_t: the next step toward the nearest source, as on a keypad; 5 at a source.
     *     7 8 9
     *     4 5 6
     *     1 2 3 */
    BMZ_FIELD_FLOW = 3,
    /* float distances. They may be summed in single precision, which rounds by up to 1e-7 of the total at
     * each step. */
    BMZ_FIELD_FLOAT = 4
} bmz_field_type;

/* Fills `field`, an array of rows x cols items. The query has starts, for the cost from them, or targets,
 * for the cost to them, but not both; with `initial` it needs neither.
 *
 * A distance that does not fit the type is BMZ_ERROR_LIMIT, be it too large or not whole. After any error,
 * `field` holds nothing of use. */
BMZ_API bmz_status bmz_field(bmz_solver *solver, const bmz_query *query, bmz_field_type type, void *field,
                             bmz_error *error);

/* As bmz_field, for a type of distances and with no `initial`. `nearest` gets rows x cols numbers: the place
 * in the query, from 0, of the end that gives each cell its distance, or -1. Of ends that tie, the first
 * wins; in floats, totals within 5e-7 of each other at some step are a tie. */
BMZ_API bmz_status bmz_field_nearest(bmz_solver *solver, const bmz_query *query, bmz_field_type type,
                                     void *field, int32_t *nearest, bmz_error *error);

/* Fills a field of doubles or floats with the straight distance from each cell's centre to that of the
 * nearest wall, in cells. Soft walls and the edge of the grid do not count; with no wall, all are infinity.
 * A volume, or a closed exit, is BMZ_ERROR_UNSUPPORTED. */
BMZ_API bmz_status bmz_field_to_walls(const bmz_grid *grid, bmz_field_type type, void *field,
                                      const bmz_progress *progress, bmz_error *error);

/* Reads a route off a field that was made on this grid with this move rule, in time for its steps alone.
 * The query has the end that the field lacks: one start for a field to targets, one target for a field from
 * starts. It repeats the field's blocked cells, extra costs, `initial` and BMZ_QUERY_UNREACHED_INF, if any.
 * If the field's own ends had values or were opened, it repeats those too, with BMZ_QUERY_TO_SOURCES if they
 * are the targets. The length is that of the steps, with no value of a source. BMZ_NO_PATH where the field
 * does not reach that cell. BMZ_QUERY_WAYPOINTS pulls the route taut.
 *
 * Under BMZ_ON_WALL_OPEN, a cell that was closed to the field is left by its best step. That takes a field of
 * distances, a unit of one cell, and open floor beside a cell in the clearance. */
BMZ_API bmz_status bmz_field_route(bmz_solver *solver, const bmz_query *query, bmz_field_type type,
                                   const void *field, bmz_route *route, bmz_error *error);

#ifdef __cplusplus
}
#endif
#endif
