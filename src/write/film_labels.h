/* What is written on the film of a small maze: each cell's layer, and a caption with the queue. */
#ifndef BMZ_WRITE_FILM_LABELS_H
#define BMZ_WRITE_FILM_LABELS_H

#include "write/film_frame.h"

/* If the film is small enough to have labels within that room, gives it its zoom, its size and its dots. */
bool bmz_labels_plan(Film *film, int32_t width, int32_t height);

/* These write in the middle of a cell, in an ink that stands out from `ground`. */
void bmz_number_cell(const Film *film, bmz_cell cell, uint64_t layer, uint8_t ground);
void bmz_letter_mark(const Film *film, bmz_cell cell, uint8_t ground);

/* Each replaces the caption. */
void bmz_caption_layer(const Film *film, uint64_t layer);
void bmz_caption_answer(const Film *film);

#endif
