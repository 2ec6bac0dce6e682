/* What every part of the library shares: cells, statuses, errors, memory and progress.
 *
 * These rules hold for every call:
 *
 * - A struct that starts with `size` can grow in later releases. Zero it, set `size` to its sizeof, and
 *   fill in what you need: zero is always the default. A pointer to options may be NULL.
 * - A call that can fail returns a status. Failures are negative, and fill `error` unless it is NULL.
 * - The library has no mutable globals. It never prints, exits or aborts. */
#ifndef BITMAZE_CORE_H
#define BITMAZE_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__) && !defined(_WIN32)
#define BMZ_API __attribute__((visibility("default")))
#else
#define BMZ_API
#endif

#define BMZ_VERSION "1.1.0"

/* The most rows or columns, and the most cells, that a grid may have. */
#define BMZ_MAX_SIDE (INT32_C(1) << 24)
#if SIZE_MAX > UINT32_MAX
#define BMZ_MAX_CELLS (UINT64_C(1) << 32)
#else
#define BMZ_MAX_CELLS (UINT64_C(1) << 27) /* so that no array of them passes the range of size_t */
#endif

/* The range of a cost, which keeps every total finite. */
#define BMZ_MIN_COST 1e-100
#define BMZ_MAX_COST 1e100

/* The range of a cell's height and width; and how far from zero an end's value may be. */
#define BMZ_MIN_CELL_SIZE 1e-9
#define BMZ_MAX_CELL_SIZE 1e9
#define BMZ_MAX_VALUE 1e30

/* Rows and columns count from 0, from the top left. */
typedef struct bmz_cell {
    int32_t row, col;
} bmz_cell;

/* A cell of a volume. Levels count from 0 too. */
typedef struct bmz_voxel {
    int32_t level, row, col;
} bmz_voxel;

/* A place on the grid. Whole numbers are the centre of that cell, and a corner's end in .5. */
typedef struct bmz_position {
    double row, col;
} bmz_position;

typedef enum bmz_status {
    BMZ_OK = 0,
    BMZ_NO_PATH = 1, /* no route exists */
    BMZ_BEYOND = 2,  /* no route exists within the query's limit */
    BMZ_END = 3,     /* a reader has nothing more to give */

    BMZ_ERROR_ARGUMENT = -1,    /* an argument or option makes no sense, such as a start on a wall */
    BMZ_ERROR_RANGE = -2,       /* a cell is off the grid */
    BMZ_ERROR_INPUT = -3,       /* a file's content is wrong */
    BMZ_ERROR_LIMIT = -4,       /* a size or a number is past a stated limit */
    BMZ_ERROR_UNSUPPORTED = -5, /* this build, or this method, cannot do that */
    BMZ_ERROR_STALE = -6,       /* the grid was edited after its index was built */
    BMZ_ERROR_MEMORY = -7,      /* an allocation failed */
    BMZ_ERROR_FILE = -8,        /* a file could not be opened, read or written */
    BMZ_ERROR_CANCELLED = -9    /* a callback asked to stop */
} bmz_status;

/* A message is one line of UTF-8 with no control characters. Where an option would mend the fault, it is
 * named as the command line spells it. The wording may change between releases; the status does not. */
typedef struct bmz_error {
    int32_t status;        /* the bmz_status that the call returned */
    int32_t system_code;   /* errno, for BMZ_ERROR_FILE */
    uint64_t line, column; /* in the input, from 1; 0 where there is none */
    char message[488];
} bmz_error;

/* `resize` behaves as realloc does, and frees the block when `size` is 0. Calls that run threads call it
 * from each of them. The struct is copied; `context` must outlive whatever was made with it. */
typedef struct bmz_allocator {
    void *(*resize)(void *context, void *block, size_t size);
    void *context;
} bmz_allocator;

/* `report` is called now and then, on the calling thread, during a long call. `done` runs up to about
 * `total`, in units of the call's choosing; `total` is 0 where it is not known. Returning false ends the call
 * with BMZ_ERROR_CANCELLED. */
typedef struct bmz_progress {
    bool (*report)(void *context, uint64_t done, uint64_t total);
    void *context;
} bmz_progress;

/* The version of the library that is running, as in BMZ_VERSION. */
BMZ_API const char *bmz_version(void);

/* "avx512", "avx2", "neon", "wasm" or "portable": the best that this processor has. The environment variable
 * BITMAZE_SIMD can hold it down to "avx2" or "portable". No result depends on it. */
BMZ_API const char *bmz_instruction_set(void);

#ifdef __cplusplus
}
#endif
#endif
