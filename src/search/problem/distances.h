/* Arrays of distances, in each type that a caller may ask for. */
#ifndef BMZ_SEARCH_DISTANCES_H
#define BMZ_SEARCH_DISTANCES_H

#include <bitmaze/field.h>

#include "base/memory.h"

#include <float.h>
#include <math.h>

static inline size_t field_item_size(bmz_field_type type) {
    static const size_t sizes[] = {sizeof(int32_t), sizeof(int16_t), sizeof(double), sizeof(int8_t),
                                   sizeof(float)};
    return sizes[type];
}

static inline bool is_real_type(bmz_field_type type) {
    return type == BMZ_FIELD_DOUBLE || type == BMZ_FIELD_FLOAT;
}

ALWAYS_INLINE double distance_in_field(bmz_field_type type, const void *field, size_t offset) {
    switch (type) {
    case BMZ_FIELD_DOUBLE: return ((const double *)field)[offset];
    case BMZ_FIELD_INT32: return ((const int32_t *)field)[offset];
    case BMZ_FIELD_FLOAT: return ((const float *)field)[offset];
    case BMZ_FIELD_INT16: return ((const int16_t *)field)[offset];
    default: return ((const int8_t *)field)[offset];
    }
}

/* False where it does not fit: it is too large, or not whole for a type of whole numbers. */
ALWAYS_INLINE bool put_distance(bmz_field_type type, void *field, size_t offset, double distance) {
    if (type == BMZ_FIELD_DOUBLE) {
        ((double *)field)[offset] = distance;
        return true;
    }
    if (type == BMZ_FIELD_FLOAT) {
        const bool fits = distance <= FLT_MAX || distance == INFINITY;
        ((float *)field)[offset] = fits ? (float)distance : INFINITY;
        return fits;
    }
    const int32_t whole = (int32_t)MIN(distance, type == BMZ_FIELD_INT16 ? INT16_MAX : INT32_MAX);
    if (type == BMZ_FIELD_INT16)
        ((int16_t *)field)[offset] = (int16_t)whole;
    else
        ((int32_t *)field)[offset] = whole;
    return whole == distance;
}

static inline bool put_distances(bmz_field_type type, void *field, const double *distances, size_t count) {
    bool fits = true;
    for (size_t i = 0; i < count; i++) fits &= put_distance(type, field, i, distances[i]);
    return fits;
}

/* `unreached` is -1 or, for reals, infinity. */
static inline void clear_distances(bmz_field_type type, double unreached, void *field, size_t count) {
    if (!is_real_type(type)) memset(field, 0xff, count * field_item_size(type));
    for (size_t i = 0; is_real_type(type) && i < count; i++) put_distance(type, field, i, unreached);
}

#endif
