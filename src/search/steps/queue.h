/* The textbook breadth-first search. A visit is a cell taken from the queue. */
#ifndef BMZ_SEARCH_QUEUE_H
#define BMZ_SEARCH_QUEUE_H

#include "search/problem/outcome.h"

/* The lists stay as the latest search left them, for bmz_explain to show. */
typedef struct Queue {
    Tile *seen;       /* a plane; zero between searches */
    uint8_t *entered; /* for each cell that is seen, the move that entered it */
    Cells cells;
    size_t taken;
    bool keeps_layers;
    List64 layer_starts;
} Queue;

Outcome bmz_queue_route(Queue *queue, const Problem *problem, Watch *watch, Answer *answer);
Outcome bmz_queue_field(Queue *queue, const Problem *problem, Watch *watch, int32_t *field);
bool bmz_queue_is_clean(const bmz_grid *grid, const Queue *queue);
void bmz_queue_release(const bmz_grid *grid, Queue *queue);

#endif
