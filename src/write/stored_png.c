#include "write/stored_png.h"

enum { ADLER_MODULUS = 65521 };

static void store_number(uint8_t *at, uint64_t number) {
    for (int i = 0; i < 4; i++) at[i] = (uint8_t)(number >> (24 - 8 * i));
}

static void put_chunk(const StoredPng *png, const char *type, const uint8_t *data, size_t size) {
    uint8_t head[8], tail[4];
    store_number(head, size);
    for (size_t i = 0; i < 4; i++) head[4 + i] = (uint8_t)type[i];
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < 4 + size; i++)
        crc = png->crc_table[(crc ^ (i < 4 ? head[4 + i] : data[i - 4])) & 255] ^ crc >> 8;
    store_number(tail, ~crc);
    bmz_sink_put(png->sink, head, sizeof head);
    bmz_sink_put(png->sink, data, size);
    bmz_sink_put(png->sink, tail, sizeof tail);
}

/* A stored block of DEFLATE: whether it is the last, its size, and the complement of that. */
static void put_block(StoredPng *png, bool last) {
    size_t size = png->used;
    uint8_t header[STORED_HEADER] = {last, (uint8_t)size, (uint8_t)(size >> 8), (uint8_t)~size,
                                     (uint8_t)(~size >> 8)};
    memcpy(png->block, header, sizeof header);
    put_chunk(png, "IDAT", png->block, STORED_HEADER + size);
    png->used = 0;
    png->sum %= ADLER_MODULUS;
    png->sum_of_sums %= ADLER_MODULUS;
}

static void put_data(StoredPng *png, uint8_t byte) {
    if (png->used == STORED_CAPACITY) put_block(png, false);
    png->block[STORED_HEADER + png->used++] = byte;
    png->sum += byte;
    png->sum_of_sums += png->sum;
}

void bmz_stored_png_begin(StoredPng *png, Sink *sink, int32_t width, int32_t height,
                          const Colour palette[STORED_COLOURS]) {
    static const uint8_t zlib_header[] = {0x78, 0x01};
    *png = (StoredPng){.sink = sink, .sum = 1};
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t crc = byte;
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? UINT32_C(0xedb88320) : 0);
        png->crc_table[byte] = crc;
    }
    uint8_t header[13] = {[8] = 2 /* bits */, [9] = 3 /* into a palette */};
    store_number(header, (uint64_t)width);
    store_number(header + 4, (uint64_t)height);
    sink_text(sink, "\x89PNG\r\n\x1a\n");
    put_chunk(png, "IHDR", header, sizeof header);
    put_chunk(png, "PLTE", (const uint8_t *)palette, STORED_COLOURS * sizeof *palette);
    put_chunk(png, "IDAT", zlib_header, sizeof zlib_header);
}

void bmz_stored_png_put_row(StoredPng *png, const uint8_t *bytes, size_t count) {
    put_data(png, 0); /* no filter */
    for (size_t i = 0; i < count; i++) put_data(png, bytes[i]);
}

void bmz_stored_png_finish(StoredPng *png) {
    uint8_t checksum[4];
    put_block(png, true);
    store_number(checksum, png->sum_of_sums << 16 | png->sum);
    put_chunk(png, "IDAT", checksum, sizeof checksum);
    put_chunk(png, "IEND", checksum, 0);
}
