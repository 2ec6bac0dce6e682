#include "base/meter.h"

/* Stands before each block. */
typedef union Prefix {
    size_t size;
    max_align_t alignment;
} Prefix;

static void *resize_metered(Meter *meter, void *block, size_t size) {
    Prefix *prefix = block ? (Prefix *)block - 1 : NULL;
    const uint64_t others = meter->held - (prefix ? prefix->size : 0);
    if (size == 0) {
        bmz_release(meter->source, prefix);
        meter->held = others;
        return NULL;
    }
    const bool fits = size <= meter->budget - others;
    meter->over_budget |= !fits;
    prefix = fits ? bmz_resize(meter->source, prefix, sizeof *prefix + size) : NULL;
    if (!prefix) return NULL;
    prefix->size = size;
    meter->held = others + size;
    return prefix + 1;
}

static void *resize_in_turn(void *context, void *block, size_t size) {
    Meter *meter = context;
    bmz_system_lock(&meter->lock);
    void *resized = resize_metered(meter, block, size);
    bmz_system_unlock(&meter->lock);
    return resized;
}

void bmz_meter_begin(Meter *meter, const bmz_allocator *source, uint64_t budget) {
    *meter =
        (Meter){.allocator = {resize_in_turn, meter}, .source = source, .budget = budget, .lock = NEW_LOCK};
}

void bmz_meter_end(Meter *meter) { bmz_system_end_lock(&meter->lock); }
