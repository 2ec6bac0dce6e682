/* The tone of each cell of a scene: a byte that stands for its colour. */
#ifndef BMZ_WRITE_TONES_H
#define BMZ_WRITE_TONES_H

#include "write/palette.h"
#include "write/scene.h"

/* Floor and reached floor come in pairs from TONE_FLOOR + 2 * shade on, from the cheapest to the dearest. */
enum { TONE_WALL = 0, TONE_FLOOR = 1, TONE_REACHED = 2, COST_SHADES = 24, MOST_TONES = 252 };

typedef struct Tones {
    Colour colours[MOST_TONES];
    int count;
    uint8_t blocked, clearance, unknown; /* each is TONE_WALL where it is not told apart */
    double least_cost, shades_per_log;   /* the second is 0 where all floor costs the same */
} Tones;

void bmz_tones_choose(const Scene *scene, Tones *tones);

/* Writes the tone of each cell of a row. */
void bmz_tones_of_row(const Scene *scene, const Tones *tones, int32_t row, uint8_t *cells);

#endif
