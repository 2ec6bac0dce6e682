/* All allocation goes through here, and so through the caller's allocator. */
#ifndef BMZ_BASE_MEMORY_H
#define BMZ_BASE_MEMORY_H

#include <bitmaze/core.h>

#include "base/compiler.h"

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* An allocator with no function stands for malloc. */
static inline bmz_allocator allocator_or_default(const bmz_allocator *given) {
    return given ? *given : (bmz_allocator){0};
}

void *bmz_resize(const bmz_allocator *allocator, void *block, size_t size);
void bmz_release(const bmz_allocator *allocator, void *block);

void bmz_release_all(const bmz_allocator *allocator, void *const *blocks, size_t count);
#define RELEASE_ALL(allocator, ...) \
    bmz_release_all(allocator, (void *[]){__VA_ARGS__}, sizeof((void *[]){__VA_ARGS__}) / sizeof(void *))

static inline void *allocate(const bmz_allocator *allocator, size_t size) {
    return bmz_resize(allocator, NULL, size);
}

/* Large blocks from malloc cost memory only where they are touched. */
void *bmz_allocate_zeroed(const bmz_allocator *allocator, size_t size);

/* For checks of scratch memory. NULL counts as zeroed. */
bool bmz_is_zeroed(const void *block, size_t size);

/* An array that grows. */
#define LIST(Item)              \
    struct {                    \
        Item *items;            \
        size_t count, capacity; \
    }

/* `items` is the address of a list's pointer. On failure the list is as it was. */
bool bmz_list_grow(const bmz_allocator *allocator, void *items, size_t *capacity, size_t wanted,
                   size_t item_size);

#define LIST_RESERVE(allocator, list, wanted) \
    ((wanted) <= (list)->capacity ||          \
     bmz_list_grow(allocator, &(list)->items, &(list)->capacity, wanted, sizeof *(list)->items))

#define LIST_PUSH(allocator, list, ...)                  \
    (LIST_RESERVE(allocator, list, (list)->count + 1) && \
     ((list)->items[(list)->count++] = (__VA_ARGS__), true))

#define LIST_APPEND(allocator, list, first, added)                                   \
    (LIST_RESERVE(allocator, list, (list)->count + (added)) &&                       \
     (memcpy((list)->items + (list)->count, first, (added) * sizeof *(list)->items), \
      (list)->count += (added), true))

#define SWAP(Type, a, b)           \
    do {                           \
        const Type swapped_ = (a); \
        (a) = (b);                 \
        (b) = swapped_;            \
    } while (0)

/* For 128 bytes or so, compilers turn memset into a string instruction that takes 10 ns to start. The size
 * must be a multiple of 32. */
#define CLEAR_SMALL(array)                                                       \
    _Pragma("GCC unroll 8") for (size_t at_ = 0; at_ < sizeof(array); at_ += 32) \
        memset((char *)(array) + at_, 0, 32)

typedef LIST(char) Bytes;
typedef LIST(uint32_t) List32;
typedef LIST(uint64_t) List64;
typedef LIST(bmz_cell) Cells;

/* Room for that many bytes at the start of a cache line, or NULL. */
static inline void *reserve_aligned(const bmz_allocator *allocator, Bytes *bytes, size_t size) {
    return LIST_RESERVE(allocator, bytes, size + 63) ? bytes->items + -(uintptr_t)bytes->items % 64 : NULL;
}

bool bmz_bytes_append(const bmz_allocator *allocator, Bytes *bytes, const void *data, size_t size);

#endif
