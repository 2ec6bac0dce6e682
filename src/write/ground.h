/* The cells of a scene as a PNG, each in its tone. */
#ifndef BMZ_WRITE_GROUND_H
#define BMZ_WRITE_GROUND_H

#include "write/raster.h"

/* Changes the tones of a row of the grid. */
typedef void Retone(const void *context, const bmz_grid *grid, int32_t row, uint8_t *tones);

/* `retone` may be NULL. */
bmz_status bmz_draw_ground(Raster *raster, Retone *retone, const void *context, bmz_error *error);

#endif
