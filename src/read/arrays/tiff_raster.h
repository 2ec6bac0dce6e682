/* The one band of a TIFF, row by row. A chunk is a strip or a tile. */
#ifndef BMZ_READ_ARRAYS_TIFF_RASTER_H
#define BMZ_READ_ARRAYS_TIFF_RASTER_H

#include "base/memory.h"
#include "read/arrays/samples.h"
#include "read/arrays/tiff_file.h"

#if BITMAZE_HAVE_TIFF

typedef struct TiffRaster {
    TiffFile *file;
    uint32_t rows, cols;
    uint16_t bits; /* of a sample; under 8, they are packed */
    SampleType type;
    bool tiled;
    uint32_t chunk_rows, chunk_cols, chunks_across;
    size_t chunk_row_size;
    double fill;   /* what the chunks that a sparse file leaves out hold; the caller sets it */
    uint8_t *band; /* the chunks that hold the present row; the caller releases it */
} TiffRaster;

/* Refuses what is not one band of real numbers, or is larger than the file can hold. */
bmz_status bmz_tiff_raster_begin(TiffRaster *raster, TiffFile *file, const bmz_allocator *allocator,
                                 bmz_error *error);

/* Rows are asked for in order, from 0. */
bmz_status bmz_tiff_raster_row(TiffRaster *raster, uint32_t row, double *numbers, bmz_error *error);

#endif

#endif
