/* An allocator that keeps count of the bytes held, and refuses to pass a budget. Threads may share it. */
#ifndef BMZ_BASE_METER_H
#define BMZ_BASE_METER_H

#include "base/memory.h"
#include "base/system.h"

typedef struct Meter {
    bmz_allocator allocator; /* the one to use */
    const bmz_allocator *source;
    uint64_t held, budget;
    bool over_budget; /* it has refused a block */
    Lock lock;
} Meter;

/* The meter must not move afterwards. */
void bmz_meter_begin(Meter *meter, const bmz_allocator *source, uint64_t budget);
void bmz_meter_end(Meter *meter);

#endif
