/* Takes a map a row of cells at a time, scales it, paints a scene's route and marks on it, and writes it as
 * PNG. It holds one band of pixels at a time. */
#ifndef BMZ_WRITE_RASTER_H
#define BMZ_WRITE_RASTER_H

#include "write/band.h"
#include "write/legend.h"
#include "write/png_encoder.h"
#include "write/tones.h"

enum { USUAL_SIDE = 1600 };

typedef struct Raster {
    const Scene *scene;
    const bmz_canvas *canvas;
    View view;
    const Tones *tones;   /* NULL where the rows come as colours */
    const Legend *legend; /* to go under the map, or NULL */
    bool ruled;
    bool faint_walls; /* where cells share pixels, so that fine walls do not muddy the colours */

    /* The rest starts as zero. For each row, fill in one of these two and call bmz_raster_put_row. */
    uint8_t *row_tones;
    Colour *row_colours;

    Band band;
    int32_t band_capacity;
    uint64_t (*sums)[4]; /* where cells share pixels: the red, green, blue and weight for each in a row */
    Colour *legend_row;  /* a row of the whole picture, which the legend may make wider than the map */
    PngEncoder encoder;
} Raster;

/* Puts every row in turn, from the top. */
typedef bmz_status RowSource(Raster *raster, const void *context, bmz_error *error);

bmz_status bmz_raster_draw(Raster *raster, RowSource *source, const void *context, bmz_error *error);
bmz_status bmz_raster_put_row(Raster *raster, int32_t row, bmz_error *error);

/* For a view with a layout, in place of rows of cells: fill in a row of pixels, and put it. */
Colour *bmz_raster_next_pixels(const Raster *raster);
bmz_status bmz_raster_put_pixels(Raster *raster, bmz_error *error);

#endif
