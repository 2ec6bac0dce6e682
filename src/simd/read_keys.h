/* Keys into lengths. These are plain loops, which the compiler turns into the vectors of each instruction
 * set. */
#include "base/memory.h"
#include "simd/sweep_kernels.h"

#include <float.h>
#include <math.h>

static inline bool read_doubles(const KeyReading *reading, const void *keys, size_t count, void *out) {
    double *lengths = out;
    const double unreached = reading->unreached;
    (void)keys;
    const double origin = reading->origin, ceiling = reading->ceiling;
    const double within = reading->within < DBL_MAX ? reading->within : DBL_MAX;
    if (!reading->has_root_two) {
        for (size_t i = 0; i < count; i++) lengths[i] = lengths[i] <= within ? lengths[i] : unreached;
        return true;
    }
    int64_t too_high = 0;
    for (size_t i = 0; i < count; i++) too_high += (lengths[i] >= ceiling) & (lengths[i] < INFINITY);
    if (too_high) return false;
    for (size_t i = 0; i < count; i++) {
        const double length = (lengths[i] - origin) / LONG_STRAIGHT;
        lengths[i] = length <= within ? length : unreached;
    }
    return true;
}

static inline bool read_floats(const KeyReading *reading, const void *keys, size_t count, void *out) {
    (void)keys;
    float *lengths = out;
    const float within = (float)MIN(reading->within, FLT_MAX), unreached = (float)reading->unreached;
    for (size_t i = 0; i < count; i++) lengths[i] = lengths[i] <= within ? lengths[i] : unreached;
    return true;
}

/* The long key of the same straight and diagonal steps, while there are fewer diagonals than SHORT_STRAIGHT.
 * With P and Q for the short weights, Q * Q + 1 = 2 * P * P. So key * Q / P falls short of a whole number by
 * just the diagonals over P, and that number and the key between them tell both counts. */
static inline double long_key_of(double key) {
    return 19601 * key + 13860 * ceil(key * ((double)SHORT_ROOT_TWO / SHORT_STRAIGHT * (1 - 0x1p-50)));
}

static inline bool read_words(const KeyReading *reading, const void *keys, size_t count, void *out) {
    double *lengths = out;
    const double unreached = reading->unreached;
    const int32_t *words = keys;
    const bool has_root_two = reading->has_root_two;
    /* An unreached cell comes out far past the ceiling. */
    const double within = MIN(reading->within, has_root_two ? SHORT_ROOT_TWO + 1 : reading->ceiling);
    int32_t most = 0;
    for (size_t i = 0; i < count; i++)
        most = MAX(most, (int32_t)((uint32_t)words[i] + 1)) /* unreached wraps round */;
    if (most > reading->ceiling) return false;
    for (size_t i = 0; i < count; i++) {
        const double key = words[i], length = has_root_two ? long_key_of(key) / LONG_STRAIGHT : key;
        lengths[i] = length <= within ? length : unreached;
    }
    return true;
}
