#include <bitmaze/core.h>

#include "simd/kernels.h"

#include <stdlib.h>
#include <string.h>

static bool is_asked_for(const char *name) {
    const char *asked = getenv("BITMAZE_SIMD");
    return asked && strcmp(asked, name) == 0;
}

const Kernels *bmz_kernels(void) {
    if (is_asked_for("portable")) return &bmz_kernels_portable;
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2")) {
        const bool has_avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                                __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
        return has_avx512 && !is_asked_for("avx2") ? &bmz_kernels_avx512 : &bmz_kernels_avx2;
    }
#elif defined(__aarch64__)
    return &bmz_kernels_neon; /* every arm64 processor has it */
#endif
    return &bmz_kernels_portable;
}

const char *bmz_instruction_set(void) { return bmz_kernels()->name; }
