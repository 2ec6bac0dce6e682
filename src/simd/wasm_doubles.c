/* Sweeps of doubles in WebAssembly. */
#include "simd/sweep_kernels.h"

#ifdef HAS_WASM_SIMD

#include <wasm_simd128.h>

typedef double Key;
typedef v128_t Lanes;

enum { SIDE = DOUBLES_SIDE, TAKES_COSTS = true };
#define UNREACHED INFINITY
#define NOTHING INFINITY

static inline Lanes all(Key key) { return wasm_f64x2_splat(key); }
static inline Lanes plus(Lanes a, Lanes b) { return wasm_f64x2_add(a, b); }
static inline Lanes minus(Lanes a, Lanes b) { return wasm_f64x2_sub(a, b); }
static inline Lanes times(Lanes a, Lanes b) { return wasm_f64x2_mul(a, b); }
static inline Lanes lesser(Lanes a, Lanes b) { return wasm_f64x2_pmin(a, b); }
static inline Lanes greater(Lanes a, Lanes b) { return wasm_f64x2_pmax(a, b); }
static inline Lanes where_lower(Lanes a, Lanes b) { return wasm_f64x2_lt(a, b); }
static inline Lanes barred(Lanes a, Lanes wall) { return plus(a, wall); }
static inline unsigned bits_where_lower(Lanes a, Lanes b) {
    return (unsigned)wasm_i64x2_bitmask(where_lower(a, b));
}

#include "simd/wasm_lanes.h"

#include "simd/sweeps.h"
#include "simd/ways_down.h"

const SweepKernels bmz_doubles_wasm = {SIDE, settle, read_doubles, find_ways_down, NULL};

#endif
