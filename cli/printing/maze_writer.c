/* The PNG is not compressed, at two bits a cell, so that its bytes depend on no library's version. */
#include "printing/maze_writer.h"

typedef enum cell_look { LOOK_FLOOR, LOOK_WALL, LOOK_START, LOOK_TARGET } cell_look;

static cell_look look_of(const bmz_grid *grid, const bmz_query *ends, int32_t row, int32_t col) {
    if (row == ends->starts->row && col == ends->starts->col) return LOOK_START;
    if (row == ends->targets->row && col == ends->targets->col) return LOOK_TARGET;
    return (cell_look)bmz_grid_is_wall(grid, (bmz_cell){row, col});
}

void bmz_cli_put_classic_maze(cli_output *out, const bmz_grid *grid, const bmz_query *ends) {
    int32_t rows = bmz_grid_rows(grid), cols = bmz_grid_cols(grid);
    put_integer(out, (uint64_t)rows);
    put_char(out, ' ');
    put_integer(out, (uint64_t)cols);
    put_char(out, '\n');
    for (int32_t row = 0; row < rows && !out->failure; row++) {
        for (int32_t col = 0; col < cols; col++) put_char(out, ".#ST"[look_of(grid, ends, row, col)]);
        put_char(out, '\n');
    }
}

enum { BLOCK_HEADER = 5, BLOCK_CAPACITY = 1 << 15, ADLER_MODULUS = 65521 };

typedef struct png_writer {
    cli_output *out;
    uint32_t crc_table[256];
    uint64_t sum, sum_of_sums; /* Adler-32 of the pixel data */
    size_t used;
    uint8_t block[BLOCK_HEADER + BLOCK_CAPACITY];
} png_writer;

static void store_number(uint8_t *at, uint64_t number) {
    for (int i = 0; i < 4; i++) at[i] = (uint8_t)(number >> (24 - 8 * i));
}

static void put_chunk(const png_writer *png, const char *type, const uint8_t *data, size_t size) {
    uint8_t head[8], tail[4];
    store_number(head, size);
    for (size_t i = 0; i < 4; i++) head[4 + i] = (uint8_t)type[i];
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < 4 + size; i++)
        crc = png->crc_table[(crc ^ (i < 4 ? head[4 + i] : data[i - 4])) & 255] ^ crc >> 8;
    store_number(tail, ~crc);
    bmz_cli_put_bytes(png->out, (const char *)head, sizeof head);
    bmz_cli_put_bytes(png->out, (const char *)data, size);
    bmz_cli_put_bytes(png->out, (const char *)tail, sizeof tail);
}

/* A stored block of DEFLATE: whether it is the last, its size, and the complement of that. */
static void put_block(png_writer *png, bool last) {
    size_t size = png->used;
    uint8_t header[BLOCK_HEADER] = {last, (uint8_t)size, (uint8_t)(size >> 8), (uint8_t)~size,
                                    (uint8_t)(~size >> 8)};
    memcpy(png->block, header, sizeof header);
    put_chunk(png, "IDAT", png->block, BLOCK_HEADER + size);
    png->used = 0;
    png->sum %= ADLER_MODULUS;
    png->sum_of_sums %= ADLER_MODULUS;
}

static void put_data(png_writer *png, uint8_t byte) {
    if (png->used == BLOCK_CAPACITY) put_block(png, false);
    png->block[BLOCK_HEADER + png->used++] = byte;
    png->sum += byte;
    png->sum_of_sums += png->sum;
}

void bmz_cli_put_png_maze(cli_output *out, const bmz_grid *grid, const bmz_query *ends) {
    static const uint8_t palette[] = {255, 255, 255, 0, 0, 0, 0, 200, 0, 255, 0, 0}; /* by cell_look */
    static const uint8_t zlib_header[] = {0x78, 0x01};
    png_writer png = {.out = out, .sum = 1};
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t crc = byte;
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? UINT32_C(0xedb88320) : 0);
        png.crc_table[byte] = crc;
    }
    int32_t rows = bmz_grid_rows(grid), cols = bmz_grid_cols(grid);
    uint8_t header[13] = {[8] = 2 /* bits */, [9] = 3 /* into a palette */}, checksum[4];
    store_number(header, (uint64_t)cols);
    store_number(header + 4, (uint64_t)rows);
    put_text(out, "\x89PNG\r\n\x1a\n");
    put_chunk(&png, "IHDR", header, sizeof header);
    put_chunk(&png, "PLTE", palette, sizeof palette);
    put_chunk(&png, "IDAT", zlib_header, sizeof zlib_header);
    for (int32_t row = 0; row < rows && !out->failure; row++) {
        put_data(&png, 0); /* no filter */
        for (int32_t col = 0; col < cols; col += 4) {
            unsigned four = 0;
            for (int32_t i = 0; i < 4; i++) four = four << 2 | look_of(grid, ends, row, col + i);
            put_data(&png, (uint8_t)four);
        }
    }
    put_block(&png, true);
    store_number(checksum, png.sum_of_sums << 16 | png.sum);
    put_chunk(&png, "IDAT", checksum, sizeof checksum);
    put_chunk(&png, "IEND", checksum, 0);
}
