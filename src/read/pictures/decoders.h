/* A decoder for each format, in the file of that name. */
#ifndef BMZ_READ_PICTURES_DECODERS_H
#define BMZ_READ_PICTURES_DECODERS_H

#include "read/pictures/decoding.h"

bmz_status bmz_decode_png(Decoding *decoding);
bmz_status bmz_decode_jpeg(Decoding *decoding);
bmz_status bmz_decode_bmp(Decoding *decoding);
bmz_status bmz_decode_pnm(Decoding *decoding);

#endif
