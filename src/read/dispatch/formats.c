/* The formats of this build. */
#include <bitmaze/read.h>

const char *bmz_formats(void) {
    return "classic text movingai pnm npy esri levels 3dmap"
#if BITMAZE_HAVE_PNG
           " png"
#endif
#if BITMAZE_HAVE_JPEG
           " jpeg"
#endif
#if BITMAZE_HAVE_BMP
           " bmp"
#endif
#if BITMAZE_HAVE_TIFF
           " tiff"
#endif
#if BITMAZE_HAVE_YAML
           " ros"
#endif
#if BITMAZE_HAVE_GIF
           " gif"
#endif
        ;
}
