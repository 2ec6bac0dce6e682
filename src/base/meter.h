/* An allocator that keeps count of the bytes held, and refuses to pass a budget. For one thread. */
#ifndef BMZ_BASE_METER_H
#define BMZ_BASE_METER_H

#include "base/memory.h"

typedef struct Meter {
    bmz_allocator allocator; /* the one to use */
    const bmz_allocator *source;
    uint64_t held, budget;
    bool over_budget;
} Meter;

/* The meter must not move afterwards. */
void bmz_meter_begin(Meter *meter, const bmz_allocator *source, uint64_t budget);

#endif
