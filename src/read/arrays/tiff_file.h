/* A TIFF in memory, opened by libtiff, with its complaints kept from standard error. */
#ifndef BMZ_READ_ARRAYS_TIFF_FILE_H
#define BMZ_READ_ARRAYS_TIFF_FILE_H

#include "read/arrays/tiff_library.h"

#if BITMAZE_HAVE_TIFF

typedef struct TiffFile {
    TiffLibrary library;
    TIFF *tiff;
    const char *bytes;
    size_t size;
    uint64_t position;
    bool decoding;       /* a warning now means damage, since decoders warn and go on */
    char complaint[160]; /* the first sign of damage; empty for none */
} TiffFile;

/* The file must not move afterwards. Close it even after a failure. */
bmz_status bmz_tiff_open(TiffFile *file, const char *bytes, size_t size, bmz_error *error);
void bmz_tiff_close(TiffFile *file);

#define FAIL_TIFF_DAMAGED(file, error)                                                             \
    FAIL_AT(error, 0, 0, "the TIFF is damaged or cut short%s%s", (file)->complaint[0] ? ": " : "", \
            (file)->complaint)

#endif

#endif
