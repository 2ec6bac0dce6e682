/* Sweeps of floats in WebAssembly. */
#include "simd/sweep_kernels.h"

#ifdef HAS_WASM_SIMD

#include <wasm_simd128.h>

typedef float Key;
typedef v128_t Lanes;

enum { SIDE = WORDS_SIDE, TAKES_COSTS = true };
#define UNREACHED INFINITY
#define NOTHING INFINITY

static inline Lanes all(Key key) { return wasm_f32x4_splat(key); }
static inline Lanes plus(Lanes a, Lanes b) { return wasm_f32x4_add(a, b); }
static inline Lanes minus(Lanes a, Lanes b) { return wasm_f32x4_sub(a, b); }
static inline Lanes times(Lanes a, Lanes b) { return wasm_f32x4_mul(a, b); }
static inline Lanes lesser(Lanes a, Lanes b) { return wasm_f32x4_pmin(a, b); }
static inline Lanes greater(Lanes a, Lanes b) { return wasm_f32x4_pmax(a, b); }
static inline Lanes where_lower(Lanes a, Lanes b) { return wasm_f32x4_lt(a, b); }
static inline Lanes barred(Lanes a, Lanes wall) { return plus(a, wall); }

#include "simd/wasm_lanes.h"

#include "simd/sweeps.h"

const SweepKernels bmz_floats_wasm = {SIDE, settle, read_floats, NULL, NULL};

#endif
