/* The colours of every picture, in sRGB. Neighbours differ in lightness as well as in hue, and marks in
 * shape, so that nothing depends on telling red from green. */
#ifndef BMZ_WRITE_PALETTE_H
#define BMZ_WRITE_PALETTE_H

#include <stdint.h>

typedef struct Colour {
    uint8_t red, green, blue;
} Colour;

static const Colour WALL_COLOUR = {35, 43, 62};
static const Colour FLOOR_COLOUR = {248, 245, 237};
static const Colour COSTLY_COLOUR = {158, 140, 104}; /* the dearest floor */
static const Colour BLOCKED_COLOUR = {112, 120, 140};
static const Colour CLEARANCE_COLOUR = {112, 102, 88};
static const Colour UNKNOWN_COLOUR = {176, 184, 198};
static const Colour REACHED_COLOUR = {150, 203, 240};
static const Colour ROUTE_COLOUR = {240, 84, 44};
static const Colour SHADOW_COLOUR = {247, 176, 152}; /* of a route on other levels */
static const Colour START_COLOUR = {0, 158, 115};
static const Colour TARGET_COLOUR = {108, 52, 200};
static const Colour PAPER_COLOUR = {222, 226, 234}; /* round a map that has a caption or a legend */
static const Colour HALO_COLOUR = {255, 255, 255};  /* sets a mark off from what lies behind it */

/* `share` of the way from one colour to the other, from 0 to 1. */
static inline Colour mixed(Colour from, Colour to, double share) {
    return (Colour){(uint8_t)(from.red + (to.red - from.red) * share + 0.5),
                    (uint8_t)(from.green + (to.green - from.green) * share + 0.5),
                    (uint8_t)(from.blue + (to.blue - from.blue) * share + 0.5)};
}

/* The colour of a distance, from 0 (near: yellow) through green to 1 (far: indigo). Its lightness falls
 * evenly, and stays between that of the floor and that of the walls. */
Colour bmz_ramp(double share);

#endif
