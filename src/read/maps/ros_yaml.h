/* What the YAML of a ROS map says. */
#ifndef BMZ_READ_MAPS_ROS_YAML_H
#define BMZ_READ_MAPS_ROS_YAML_H

#include "read/input.h"

typedef enum RosMode { ROS_TRINARY, ROS_SCALE, ROS_RAW } RosMode;

typedef struct RosSettings {
    char image[4096];
    uint64_t image_line;
    bmz_frame frame;
    double occupied_thresh, free_thresh;
    bool negate;
    RosMode mode;
} RosSettings;

/* Takes the rest of the input as the YAML of a map, or returns NOT_MINE. */
bmz_status bmz_read_ros_settings(Input *input, RosSettings *settings, bmz_error *error);

#endif
