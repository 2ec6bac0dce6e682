#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void *bmz_resize(const bmz_allocator *allocator, void *block, size_t size) {
    size = MAX(size, 1);
    return allocator->resize ? allocator->resize(allocator->context, block, size) : realloc(block, size);
}

void bmz_release(const bmz_allocator *allocator, void *block) {
    if (!block) return;
    if (allocator->resize)
        allocator->resize(allocator->context, block, 0);
    else
        free(block);
}

void bmz_release_all(const bmz_allocator *allocator, void *const *blocks, size_t count) {
    for (size_t i = 0; i < count; i++) bmz_release(allocator, blocks[i]);
}

bool bmz_is_zeroed(const void *block, size_t size) {
    const char *bytes = block;
    return !bytes || size == 0 || (bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0);
}

void *bmz_allocate_zeroed(const bmz_allocator *allocator, size_t size) {
    if (!allocator->resize) return calloc(MAX(size, 1), 1);
    void *block = allocate(allocator, size);
    return block ? memset(block, 0, size) : NULL;
}

bool bmz_list_grow(const bmz_allocator *allocator, void *items, size_t *capacity, size_t wanted,
                   size_t item_size) {
    const size_t count = MAX(wanted, MAX(32, *capacity + *capacity / 2));
    if (count > SIZE_MAX / item_size) return false;
    void *block;
    memcpy(&block, items, sizeof block);
    block = bmz_resize(allocator, block, count * item_size);
    if (!block) return false;
    memcpy(items, &block, sizeof block);
    *capacity = count;
    return true;
}

bool bmz_bytes_append(const bmz_allocator *allocator, Bytes *bytes, const void *data, size_t size) {
    if (!LIST_RESERVE(allocator, bytes, bytes->count + size + 1)) return false;
    memcpy(bytes->items + bytes->count, data, size);
    bytes->count += size;
    bytes->items[bytes->count] = '\0';
    return true;
}
