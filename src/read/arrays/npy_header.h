/* The header of a .npy file, which is a Python dictionary. */
#ifndef BMZ_READ_ARRAYS_NPY_HEADER_H
#define BMZ_READ_ARRAYS_NPY_HEADER_H

#include "base/error.h"
#include "read/arrays/samples.h"

typedef struct NpyHeader {
    SampleType type;
    bool columns_first;
    int64_t levels, rows, cols; /* a flat array has 0 levels */
} NpyHeader;

/* Refuses all but two or three dimensions of real numbers. */
bmz_status bmz_parse_npy_header(const char *text, size_t length, NpyHeader *header, bmz_error *error);

#endif
