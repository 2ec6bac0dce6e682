/* A TIFF that holds a drawing, not numbers, is rewritten as a PNM for the reader of pictures. */
#ifndef BMZ_READ_ARRAYS_TIFF_DRAWING_H
#define BMZ_READ_ARRAYS_TIFF_DRAWING_H

#include "read/arrays/tiff_raster.h"

#if BITMAZE_HAVE_TIFF

/* Whether its numbers can be taken as greys, or as the colours of a palette. */
bool bmz_tiff_may_be_drawn(const TiffRaster *raster);

/* Unless that is `asked` for, only a TIFF that is plainly a drawing is rewritten: one with a bit a pixel,
 * with a palette, or in pure black and white. Any other gives NOT_MINE. */
bmz_status bmz_tiff_to_pnm(TiffRaster *raster, bool asked, const bmz_allocator *allocator,
                           const bmz_progress *progress, Bytes *pnm, bmz_error *error);

#endif

#endif
