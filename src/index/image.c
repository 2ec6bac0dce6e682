#include "index/image.h"

/* So that a key has no more bits than a double. */
enum { LEAST_HUB_BITS = 10 };

/* Two entries then come to fewer diagonals than the convergent's denominator. */
Metric bmz_metric_for(uint32_t moves, uint64_t corners) {
    uint32_t bits = LEAST_HUB_BITS;
    while (corners > UINT64_C(1) << bits) bits++;
    uint64_t straight = 1, diagonal = moves == 4 ? 2 : 1;
    while (moves == 8 && straight * diagonal < 2 * (LONGEST_KEY >> bits)) {
        diagonal += 2 * straight;
        straight = diagonal - straight;
    }
    return (Metric){moves, bits, (UINT64_C(1) << bits) - 1, straight << bits, diagonal << bits};
}

/* It is one-to-one in each argument, so no change to a single word can go unnoticed. A product carries only
 * upward: the shifts bring high bits down, so that no small change to a later word undoes one. */
static inline uint64_t stirred(uint64_t sum, uint64_t word) {
    sum ^= word;
    for (int round = 0; round < 2; round++) sum = (sum ^ sum >> 32) * UINT64_C(0x9e3779b97f4a7c15);
    return sum ^ sum >> 29;
}

static inline void stir_four(uint64_t *sums, const void *bytes, size_t count) {
    uint64_t words[4] = {0};
    memcpy(words, bytes, count);
    for (int i = 0; i < 4; i++) sums[i] = stirred(sums[i], words[i]);
}

uint64_t bmz_checksum(uint64_t seed, const void *bytes, size_t count) {
    uint64_t sums[4] = {1, 2, 3, 4};
    const char *at = bytes;
    for (; count >= sizeof sums; count -= sizeof sums, at += sizeof sums) stir_four(sums, at, sizeof sums);
    if (count > 0) stir_four(sums, at, count);
    for (int i = 0; i < 4; i++) seed = stirred(seed, sums[i]);
    return seed;
}

uint64_t bmz_checksum_of_block(const Image *image, Part part, size_t block) {
    const size_t start = block * BLOCK_BYTES;
    return bmz_checksum(0, (const char *)image->sections[part].items + start,
                        MIN(bytes_of_part(image, part) - start, BLOCK_BYTES));
}

bool bmz_check_block(const Image *image, Part part, size_t block) {
    const Section *section = &image->sections[part];
    if (bmz_checksum_of_block(image, part, block) != section->checksums[block]) return false;
    section->are_sound[block] = true;
    return true;
}
