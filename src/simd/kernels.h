/* The loops that have a version for each instruction set. All versions give the same results. */
#ifndef BMZ_SIMD_KERNELS_H
#define BMZ_SIMD_KERNELS_H

#include <stddef.h>
#include <stdint.h>

/* pack_plain may read this far past the end of its text. */
enum { KERNEL_OVERREAD = 64 };

typedef struct Kernels {
    const char *name;

    /* Packs the leading run of '#' and '.' into row bits, set for '.', and returns its length, at most
     * `count`. The word in which the run stops is written whole, with any bits after it. */
    size_t (*pack_plain)(const char *text, size_t count, uint64_t *floor);

    /* Packs `count` bytes into row bits, set where the byte is `least` or more. */
    void (*pack_at_least)(const uint8_t *bytes, size_t count, uint8_t least, uint64_t *bits);
} Kernels;

extern const Kernels bmz_kernels_portable, bmz_kernels_avx2, bmz_kernels_neon;

/* The best table for this processor. */
const Kernels *bmz_kernels(void);

#endif
