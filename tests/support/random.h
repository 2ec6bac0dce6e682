/* A seeded generator (SplitMix64), the same on every platform. */
#ifndef TESTS_SUPPORT_RANDOM_H
#define TESTS_SUPPORT_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Random {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

static inline int32_t random_below(Random *random, int32_t limit) {
    return (int32_t)(random_next(random) % (uint64_t)limit);
}

/* Both bounds can come up. */
static inline int32_t random_between(Random *random, int32_t least, int32_t most) {
    return least + random_below(random, most - least + 1);
}

static inline bool random_percent(Random *random, int percent) { return random_below(random, 100) < percent; }

#endif
