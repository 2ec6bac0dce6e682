/* All that the library takes from a compiler beyond C11. GCC and Clang get the first half. Any other, such
 * as MSVC, gets the second, which is standard C; BMZ_STANDARD_C asks for it, so that it can be tested. */
#ifndef BMZ_BASE_COMPILER_H
#define BMZ_BASE_COMPILER_H

#include <stdint.h>
#include <string.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "bitmaze reads a tile's rows as bytes, and needs a little-endian processor"
#endif
#if defined(__i386__) && !defined(__SSE2_MATH__)
#error "the x87 rounds sums twice, which would lose routes: compile with -msse2 -mfpmath=sse"
#endif

#if defined(__GNUC__) && !defined(BMZ_STANDARD_C)

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE static __attribute__((noinline))
#define RARELY_CALLED static __attribute__((noinline, cold))
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define PREFETCH(address) __builtin_prefetch(address, 0, 2)
#define TYPE_OF(name) __typeof__(name)

/* `bits` must not be zero. */
static inline int lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }
static inline int highest_bit(uint64_t bits) { return 63 - __builtin_clzll(bits); }

/* Two doubles at a time, which every processor can do. A verdict is -1 where a comparison holds. It fills
 * both halves of its lane, since with lanes of 64 bits GCC falls back on scalars. */
typedef double Doubles __attribute__((vector_size(16)));
typedef int32_t Verdicts __attribute__((vector_size(16)));
typedef float Singles __attribute__((vector_size(8)));
#define WHERE(comparison) ((Verdicts)(comparison))
#define IN_SINGLE_PRECISION(a) __builtin_convertvector(__builtin_convertvector(a, Singles), Doubles)

#if defined(__x86_64__)
#define HAS_AVX 1
#define PROCESSOR_HAS(feature) __builtin_cpu_supports(feature)
#elif defined(__aarch64__)
#define HAS_NEON 1
#elif defined(__wasm_simd128__)
#define HAS_WASM_SIMD 1
#endif

#else

#define ALWAYS_INLINE static inline
#define NEVER_INLINE static
#define RARELY_CALLED static
#define UNLIKELY(condition) (condition)
#define PREFETCH(address) ((void)(address))
#define TYPE_OF(name) __typeof__(name) /* MSVC has it since 17.9; only the reader of TIFF needs it */

static inline int highest_bit(uint64_t bits) {
    int place = 0;
    for (int half = 32; half > 0; half /= 2) place += bits >> place >> half ? half : 0;
    return place;
}

static inline int lowest_bit(uint64_t bits) { return highest_bit(bits & (0 - bits)); }

typedef double Doubles;
typedef int64_t Verdicts;
#define WHERE(comparison) (-(Verdicts)(comparison))
#define IN_SINGLE_PRECISION(a) ((double)(float)(a))

#endif

/* The top 64 bits. */
static inline uint64_t high_product(uint64_t a, uint64_t b) {
#if defined(__SIZEOF_INT128__) && SIZE_MAX > UINT32_MAX && !defined(BMZ_STANDARD_C)
    return (uint64_t)(__extension__(unsigned __int128) a * b >> 64);
#else
    const uint64_t middle = (a >> 32) * (uint32_t)b + ((uint64_t)(uint32_t)a * (uint32_t)b >> 32);
    return (a >> 32) * (b >> 32) + (middle >> 32) + (((uint32_t)a * (b >> 32) + (uint32_t)middle) >> 32);
#endif
}

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(gnu_printf, format_at, values_at)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))
#else
#define PRINTF_LIKE(format_at, values_at)
#endif

/* For a flag or a count that a thread may look at with no lock, as a hint. */
#if defined(__STDC_NO_ATOMICS__) || defined(_MSC_VER)
#define WATCHED(Type) volatile Type
#else
#define WATCHED(Type) _Atomic Type
#endif

/* The functions between one of these and END_INSTRUCTIONS may use those instructions, whatever the flags of
 * the build. simd/dispatch.c asks the processor before it calls any. */
#define BEGIN_AVX2 BEGIN_INSTRUCTIONS("avx2,bmi,bmi2,popcnt")
#define BEGIN_AVX512 BEGIN_INSTRUCTIONS("avx512f,avx512vl,avx512dq,avx512bw,bmi,bmi2,popcnt")
#define PRAGMA(words) _Pragma(#words)
#ifdef __clang__
#define BEGIN_INSTRUCTIONS(sets) \
    PRAGMA(clang attribute push(__attribute__((target(sets))), apply_to = function))
#define END_INSTRUCTIONS PRAGMA(clang attribute pop)
#else
#define BEGIN_INSTRUCTIONS(sets) PRAGMA(GCC push_options) PRAGMA(GCC target(sets))
#define END_INSTRUCTIONS PRAGMA(GCC pop_options)
#endif

/* On Windows, GCC takes the stack to be aligned for wide vectors when it is not (its bug 54412). So the
 * assembler is told to use the moves that do not mind. */
#if defined(HAS_AVX) && defined(_WIN64) && !defined(__clang__)
#pragma GCC diagnostic ignored \
    "-Wpsabi" /* it is judged by the instructions in force at the end of the file */
#define UNALIGN(aligned, unaligned) ".macro " #aligned " places:vararg\n" #unaligned " \\places\n.endm\n"
__asm__(UNALIGN(vmovdqa, vmovdqu) UNALIGN(vmovdqa32, vmovdqu32) UNALIGN(vmovdqa64, vmovdqu64)
            UNALIGN(vmovaps, vmovups) UNALIGN(vmovapd, vmovupd));
#endif

#ifdef _MSC_VER
#pragma warning(disable : 4068) /* the pragmas that unroll loops are GCC's */
#pragma warning(disable : 4146) /* unsigned numbers are negated on purpose */
#define strcasecmp _stricmp
#define strncasecmp _strnicmp
#else
#include <strings.h>
#endif

#endif
