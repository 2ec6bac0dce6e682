/* The functions of libtiff. It needs a dozen further libraries, which would double the time that every
 * program takes to start, so it is loaded when a TIFF is met. BITMAZE_TIFF_SONAME names it; without that, it
 * is linked. */
#ifndef BMZ_READ_ARRAYS_TIFF_LIBRARY_H
#define BMZ_READ_ARRAYS_TIFF_LIBRARY_H

#include "base/error.h"

#if BITMAZE_HAVE_TIFF

#include <tiffio.h>

#define FOR_EACH_TIFF_FUNCTION(DO)           \
    DO(TIFFOpenOptionsAlloc)                 \
    DO(TIFFOpenOptionsFree)                  \
    DO(TIFFOpenOptionsSetErrorHandlerExtR)   \
    DO(TIFFOpenOptionsSetWarningHandlerExtR) \
    DO(TIFFClientOpenExt)                    \
    DO(TIFFClose)                            \
    DO(TIFFGetField)                         \
    DO(TIFFGetFieldDefaulted)                \
    DO(TIFFFindField)                        \
    DO(TIFFFieldPassCount)                   \
    DO(TIFFFieldDataType)                    \
    DO(TIFFIsTiled)                          \
    DO(TIFFIsCODECConfigured)                \
    DO(TIFFLastDirectory)                    \
    DO(TIFFReadDirectory)                    \
    DO(TIFFSetDirectory)                     \
    DO(TIFFGetStrileOffset)                  \
    DO(TIFFGetStrileByteCount)               \
    DO(TIFFReadEncodedStrip)                 \
    DO(TIFFReadEncodedTile)

typedef struct TiffLibrary {
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the name is declared here. */
#define DECLARE(name) TYPE_OF(name) * name;
    FOR_EACH_TIFF_FUNCTION(DECLARE)
#undef DECLARE
} TiffLibrary;

/* The library stays loaded, so there is nothing to undo. */
bmz_status bmz_load_tiff_library(TiffLibrary *library, bmz_error *error);

#endif

#endif
