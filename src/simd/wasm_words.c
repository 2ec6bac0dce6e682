/* Sweeps of 32-bit keys in WebAssembly. */
#include "simd/sweep_kernels.h"

#ifdef HAS_WASM_SIMD

#include <wasm_simd128.h>

typedef uint32_t Key;
typedef v128_t Lanes;

enum { SIDE = WORDS_SIDE, TAKES_COSTS = false };
#define UNREACHED UNREACHED_WORD
#define NOTHING UINT32_MAX

static inline Lanes all(Key key) { return wasm_u32x4_splat(key); }
static inline Lanes plus(Lanes a, Lanes b) { return wasm_i32x4_add(a, b); }
static inline Lanes minus(Lanes a, Lanes b) { return wasm_i32x4_sub(a, b); }
static inline Lanes times(Lanes a, Lanes b) { return wasm_i32x4_mul(a, b); }
static inline Lanes lesser(Lanes a, Lanes b) { return wasm_u32x4_min(a, b); }
static inline Lanes greater(Lanes a, Lanes b) { return wasm_u32x4_max(a, b); }
static inline Lanes where_lower(Lanes a, Lanes b) { return wasm_u32x4_lt(a, b); }
static inline Lanes barred(Lanes a, Lanes wall) { return a | wall; }

#include "simd/wasm_lanes.h"

#include "simd/sweeps.h"

const SweepKernels bmz_words_wasm = {SIDE, settle, read_words, NULL, NULL};

#endif
