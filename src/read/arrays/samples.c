#include "read/arrays/samples.h"

#include "base/memory.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { HALF_PRECISION = 11, SWAPPED_AT_ONCE = 256 };

bool bmz_sample_type_is_known(SampleType type) {
    const size_t size = type.size;
    if (type.kind == SAMPLE_BOOL) return size == 1;
    return size == 2 || size == 4 || size == 8 ||
           size == (type.kind == SAMPLE_FLOAT ? sizeof(long double) : 1);
}

int bmz_sample_precision(SampleType type) {
    if (type.kind != SAMPLE_FLOAT || type.size > sizeof(float)) return 0;
    return type.size == sizeof(float) ? FLT_MANT_DIG : HALF_PRECISION;
}

static inline double from_half(uint16_t half) {
    const int exponent = half >> 10 & 31, fraction = half & 1023;
    const double size = exponent == 31  ? (fraction ? NAN : INFINITY)
                        : exponent == 0 ? fraction * 0x1p-24
                                        : (fraction + 1024) * 0x1p-25 * (1 << exponent);
    return half >> 15 ? -size : size;
}

/* 0 and inf are walls, so no other number may be rounded to them. */
static inline double from_long_double(long double value) {
    if (value == 0 || !isfinite(value)) return (double)value;
    return (double)copysignl(MIN(MAX(fabsl(value), DBL_MIN), DBL_MAX), value);
}

#define CONVERT(Type, to_double)                                    \
    for (size_t i = 0; i < count; i++) {                            \
        Type sample;                                                \
        memcpy(&sample, stored + i * sizeof sample, sizeof sample); \
        numbers[i] = to_double(sample);                             \
    }                                                               \
    return

static void convert_native(SampleType type, const uint8_t *stored, size_t count, double *restrict numbers) {
    if (type.kind == SAMPLE_BOOL) {
        CONVERT(uint8_t, !!);
    }
    if (type.kind == SAMPLE_UNSIGNED) switch (type.size) {
        case 1: CONVERT(uint8_t, (double));
        case 2: CONVERT(uint16_t, (double));
        case 4: CONVERT(uint32_t, (double));
        default: CONVERT(uint64_t, (double));
        }
    if (type.kind == SAMPLE_SIGNED) switch (type.size) {
        case 1: CONVERT(int8_t, (double));
        case 2: CONVERT(int16_t, (double));
        case 4: CONVERT(int32_t, (double));
        default: CONVERT(int64_t, (double));
        }
    switch (type.size) {
    case 2: CONVERT(uint16_t, from_half);
    case 4: CONVERT(float, (double));
    case 8: CONVERT(double, (double));
    default: CONVERT(long double, from_long_double);
    }
}

void bmz_convert_samples(SampleType type, const void *stored, size_t count, double *numbers) {
    if (!type.swapped) {
        convert_native(type, stored, count, numbers);
        return;
    }
    const uint8_t *from = stored;
    uint8_t native[SWAPPED_AT_ONCE * sizeof(long double)];
    for (size_t done = 0; done < count; done += SWAPPED_AT_ONCE) {
        const size_t part = MIN(count - done, SWAPPED_AT_ONCE);
        for (size_t byte = 0; byte < type.size; byte++)
            for (size_t i = 0; i < part; i++)
                native[(i + 1) * type.size - 1 - byte] = from[(done + i) * type.size + byte];
        convert_native(type, native, part, numbers + done);
    }
}
