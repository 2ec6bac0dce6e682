/* Numbers as binary files store them. */
#ifndef BMZ_READ_ARRAYS_SAMPLES_H
#define BMZ_READ_ARRAYS_SAMPLES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum SampleKind { SAMPLE_BOOL, SAMPLE_UNSIGNED, SAMPLE_SIGNED, SAMPLE_FLOAT } SampleKind;

typedef struct SampleType {
    SampleKind kind;
    size_t size;  /* in bytes */
    bool swapped; /* its byte order is not this processor's */
} SampleType;

bool bmz_sample_type_is_known(SampleType type);

/* The significant bits of a float that has fewer than a double; otherwise 0. */
int bmz_sample_precision(SampleType type);

/* `stored` need not be aligned. */
void bmz_convert_samples(SampleType type, const void *stored, size_t count, double *numbers);

#endif
