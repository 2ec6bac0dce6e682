#include "base/meter.h"

/* Stands before each block. */
typedef union Prefix {
    size_t size;
    max_align_t alignment;
} Prefix;

static void *resize_metered(void *context, void *block, size_t size) {
    Meter *meter = context;
    Prefix *prefix = block ? (Prefix *)block - 1 : NULL;
    const uint64_t others = meter->held - (prefix ? prefix->size : 0);
    if (size == 0) {
        bmz_release(meter->source, prefix);
        meter->held = others;
        return NULL;
    }
    meter->over_budget = size > meter->budget - others;
    prefix = meter->over_budget ? NULL : bmz_resize(meter->source, prefix, sizeof *prefix + size);
    if (!prefix) return NULL;
    prefix->size = size;
    meter->held = others + size;
    return prefix + 1;
}

void bmz_meter_begin(Meter *meter, const bmz_allocator *source, uint64_t budget) {
    *meter = (Meter){.allocator = {resize_metered, meter}, .source = source, .budget = budget};
}
