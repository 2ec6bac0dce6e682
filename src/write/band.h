/* A band is some rows of a picture. The route and the marks are painted on it once the map is there. */
#ifndef BMZ_WRITE_BAND_H
#define BMZ_WRITE_BAND_H

#include "write/view.h"

/* It has either colours, with smooth edges, or indices into a palette: the tones, then the inks, then the
 * tones under the glow. */
typedef struct Band {
    const View *view;
    int32_t top, rows;
    Colour *colours;
    uint8_t *cover; /* beside the colours: how much of each pixel a line covers; zero between lines */
    uint8_t *indices;
    int tone_count;
} Band;

void bmz_band_paint(Band *band, const Scene *scene);

#endif
