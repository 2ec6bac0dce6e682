/* The cells of an SVG: boxes of squares or single hexagons, in the panels of a layout if it has one. */
#ifndef BMZ_WRITE_SVG_CELLS_H
#define BMZ_WRITE_SVG_CELLS_H

#include "write/svg_page.h"

bmz_status bmz_svg_put_cells(Svg *svg, bmz_error *error);

#endif
