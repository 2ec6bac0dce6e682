#include <bitmaze/core.h>

#include "simd/kernels.h"

#include <stdlib.h>
#include <string.h>

const Kernels *bmz_kernels(void) {
    const char *wanted = getenv("BITMAZE_SIMD");
    if (wanted && strcmp(wanted, "portable") == 0) return &bmz_kernels_portable;
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2"))
        return &bmz_kernels_avx2;
#elif defined(__aarch64__)
    return &bmz_kernels_neon; /* every arm64 processor has it */
#endif
    return &bmz_kernels_portable;
}

const char *bmz_instruction_set(void) { return bmz_kernels()->name; }
