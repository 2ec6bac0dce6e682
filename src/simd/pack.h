/* The packing loops, for any instruction set. Include this after defining, for 64 bytes at a time:
 *
 *   uint64_t bits_equal(const void *bytes, uint8_t value);
 *   uint64_t bits_at_least(const void *bytes, uint8_t least); */
#include "base/memory.h"
#include "base/tile.h"

#include <string.h>

static size_t pack_plain(const char *text, size_t count, uint64_t *floor) {
    for (size_t at = 0; at < count; at += 64) {
        const uint64_t dots = bits_equal(text + at, '.'), others = ~(dots | bits_equal(text + at, '#'));
        floor[at / 64] = dots;
        if (others) return MIN(count, at + (size_t)lowest_bit(others));
    }
    return count;
}

static void pack_at_least(const uint8_t *bytes, size_t count, uint8_t least, uint64_t *bits) {
    for (; count >= 64; count -= 64, bytes += 64) *bits++ = bits_at_least(bytes, least);
    if (count == 0) return;
    uint8_t rest[64] = {0};
    memcpy(rest, bytes, count);
    *bits = bits_at_least(rest, least);
}
