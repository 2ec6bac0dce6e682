#include <bitmaze/core.h>

#include "simd/kernels.h"

#ifdef HAS_WASM_SIMD

/* A module cannot ask: an engine without these instructions refuses to load it. */
const Kernels *bmz_kernels(void) { return &bmz_kernels_wasm; }

#else

#include <stdlib.h>

static bool is_asked_for(const char *name) {
    const char *asked = getenv("BITMAZE_SIMD");
    return asked && strcmp(asked, name) == 0;
}

const Kernels *bmz_kernels(void) {
    if (is_asked_for("portable")) return &bmz_kernels_portable;
#if defined(HAS_AVX)
    if (PROCESSOR_HAS("avx2") && PROCESSOR_HAS("bmi") && PROCESSOR_HAS("bmi2")) {
        const bool has_avx512 = PROCESSOR_HAS("avx512f") && PROCESSOR_HAS("avx512vl") &&
                                PROCESSOR_HAS("avx512dq") && PROCESSOR_HAS("avx512bw");
        return has_avx512 && !is_asked_for("avx2") ? &bmz_kernels_avx512 : &bmz_kernels_avx2;
    }
#elif defined(HAS_NEON)
    return &bmz_kernels_neon; /* every arm64 processor has it */
#endif
    return &bmz_kernels_portable;
}

#endif

const char *bmz_instruction_set(void) { return bmz_kernels()->name; }
