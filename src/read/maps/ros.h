/* A ROS map: a YAML file that names a picture, and says how to read it. */
#ifndef BMZ_READ_MAPS_ROS_H
#define BMZ_READ_MAPS_ROS_H

#include "read/reader.h"

bmz_status bmz_read_ros(bmz_reader *reader, bmz_maze *maze, bmz_error *error);

#endif
