/* Moving AI .3dmap: `voxel X Y Z`, then a blocked `x y z` on each line. x is the column and z the level. */
#ifndef BMZ_READ_MAPS_VOXELS_H
#define BMZ_READ_MAPS_VOXELS_H

#include "read/reader.h"

bmz_status bmz_read_voxels(bmz_reader *reader, bmz_maze *maze, bmz_error *error);

#endif
