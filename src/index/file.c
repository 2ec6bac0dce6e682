/* An index file: a header, the checksum of each block, and the sections. docs/prepared.md has the format. */
#include "base/system.h"
#include "index/index.h"

#include <stddef.h>

#define MAGIC "BMZINDEX"

enum {
    FORMAT_VERSION = 1,
    /* Checking takes about 0.4 ms a megabyte, and the first answer should not wait long. */
    MOST_CHECKED_AT_ONCE = 16 << 20
};

typedef struct FileHeader {
    char magic[8];
    uint32_t version, moves;
    int32_t rows, cols;
    uint64_t grid_hash;
    uint64_t counts[PARTS];
    uint64_t checksum; /* of the header so far, and of the blocks' */
} FileHeader;

_Static_assert(sizeof(FileHeader) == 112 && sizeof(Door) == 24, "the format has no padding");

static uint64_t hash_of_grid(const bmz_grid *grid) {
    uint64_t hash = 0;
    for (int32_t row = 0; row < grid->rows; row += 8)
        hash = bmz_checksum(hash, &grid->tiles[tile_of(grid, (bmz_cell){row, 0})],
                            ((size_t)grid->cols + 7) / 8 * sizeof(Tile));
    return hash;
}

static uint64_t blocks_of(uint64_t count, Part part) {
    return (count * item_size_of(part) + BLOCK_BYTES - 1) / BLOCK_BYTES;
}

static uint64_t blocks_in_file(const FileHeader *header) {
    uint64_t blocks = 0;
    for (Part part = 0; part < PARTS; part++) blocks += blocks_of(header->counts[part], part);
    return blocks;
}

static uint64_t checksum_of_header(const FileHeader *header, const uint64_t *checksums) {
    return bmz_checksum(bmz_checksum(0, header, offsetof(FileHeader, checksum)), checksums,
                        (size_t)blocks_in_file(header) * sizeof *checksums);
}

static bool is_sound(const Image *image) {
    for (Part part = 0; part < PARTS; part++)
        if (!items_in(image, part, 0, (uint32_t)image->sections[part].count)) return false;
    return true;
}

bmz_status bmz_index_save(const bmz_index *index, bool (*write)(void *, const void *, size_t), void *context,
                          bmz_error *error) {
    const Image *image = &index->image;
    const bmz_grid *grid = index->grid;
    if (!write) return FAIL(error, BMZ_ERROR_ARGUMENT, "the index has nothing to write to");
    if (bmz_index_is_stale(index)) return FAIL(error, BMZ_ERROR_STALE, INDEX_IS_STALE);
    if (!is_sound(image)) return FAIL(error, BMZ_ERROR_INPUT, INDEX_IS_DAMAGED);
    FileHeader header = {.version = FORMAT_VERSION,
                         .moves = image->metric.moves,
                         .rows = grid->rows,
                         .cols = grid->cols,
                         .grid_hash = hash_of_grid(grid)};
    memcpy(header.magic, MAGIC, sizeof header.magic);
    for (Part part = 0; part < PARTS; part++) header.counts[part] = image->sections[part].count;
    const size_t table_size = (size_t)blocks_in_file(&header) * sizeof(uint64_t);
    uint64_t *const checksums = allocate(&grid->allocator, table_size), *next = checksums;
    if (!checksums) return FAIL_MEMORY(error);
    for (Part part = 0; part < PARTS; part++)
        for (size_t block = 0; block < blocks_of(header.counts[part], part); block++)
            *next++ = bmz_checksum_of_block(image, part, block);
    header.checksum = checksum_of_header(&header, checksums);
    bool is_written = write(context, &header, sizeof header) && write(context, checksums, table_size);
    for (Part part = 0; is_written && part < PARTS; part++)
        is_written = header.counts[part] == 0 ||
                     write(context, image->sections[part].items, bytes_of_part(image, part));
    bmz_release(&grid->allocator, checksums);
    return is_written ? BMZ_OK : FAIL_CANCELLED(error);
}

#define CUT_SHORT "the index is cut short; prepare it again"

/* A header that is damaged may claim any size, so only one whose checksum holds can tell that the file is cut
 * short. */
static bmz_status check_frame(const char *bytes, size_t count, bmz_error *error) {
    const FileHeader *header = (const FileHeader *)bytes;
    if (count == 0 || memcmp(bytes, MAGIC, MIN(count, sizeof header->magic)) != 0)
        return FAIL(error, BMZ_ERROR_INPUT, "this is not an index; bitmaze prepare makes one");
    if (count < sizeof *header) return FAIL(error, BMZ_ERROR_INPUT, CUT_SHORT);
    if (header->version > FORMAT_VERSION)
        return FAIL(error, BMZ_ERROR_UNSUPPORTED,
                    "the index has format version %" PRIu32 ", and needs a later bitmaze than " BMZ_VERSION,
                    header->version);
    uint64_t size = sizeof *header;
    for (Part part = 0; part < PARTS; part++) {
        if (header->counts[part] > UINT32_MAX) return FAIL(error, BMZ_ERROR_INPUT, INDEX_IS_DAMAGED);
        size += header->counts[part] * item_size_of(part);
    }
    const uint64_t table_size = blocks_in_file(header) * sizeof(uint64_t);
    if (count - sizeof *header < table_size)
        return FAIL(error, BMZ_ERROR_INPUT, "the index is cut short or damaged; prepare it again");
    if (header->checksum != checksum_of_header(header, (const uint64_t *)(header + 1)) ||
        count > size + table_size || header->version == 0 || (header->moves != 4 && header->moves != 8) ||
        header->counts[CORNERS] == 0)
        return FAIL(error, BMZ_ERROR_INPUT, INDEX_IS_DAMAGED);
    return count < size + table_size ? FAIL(error, BMZ_ERROR_INPUT, CUT_SHORT) : BMZ_OK;
}

static bmz_status check_grid(const FileHeader *header, const bmz_grid *grid, bmz_error *error) {
    if (header->rows != grid->rows || header->cols != grid->cols)
        return FAIL(error, BMZ_ERROR_INPUT,
                    "the index is for another map, of %d x %d cells; this one has %d x %d", header->rows,
                    header->cols, grid->rows, grid->cols);
    if (header->grid_hash != hash_of_grid(grid))
        return FAIL(error, BMZ_ERROR_INPUT,
                    "the index is for a map with other walls, or one that was read with other flags; prepare "
                    "it again");
    return header->counts[CORNERS] - 1 > cell_count(grid) ? FAIL(error, BMZ_ERROR_INPUT, INDEX_IS_DAMAGED)
                                                          : BMZ_OK;
}

static bmz_status read_image(bmz_index *index, const char *bytes, size_t count, bmz_error *error) {
    const FileHeader *header = (const FileHeader *)bytes;
    TRY(check_frame(bytes, count, error));
    TRY(check_grid(header, index->grid, error));
    Image *image = &index->image;
    image->metric = bmz_metric_for(header->moves, header->counts[CORNERS] - 1);
    const uint64_t *checksums = (const uint64_t *)(header + 1);
    const char *items = (const char *)(checksums + blocks_in_file(header));
    for (Part part = 0; part < PARTS; part++) {
        const size_t blocks = (size_t)blocks_of(header->counts[part], part);
        if (!(index->blocks[part] =
                  bmz_allocate_zeroed(&index->meter.allocator, blocks * sizeof *image->sections->are_sound)))
            return FAIL_MEMORY(error);
        image->sections[part] = (Section){items, header->counts[part], checksums, index->blocks[part]};
        items += bytes_of_part(image, part);
        checksums += blocks;
    }
    if (count > MOST_CHECKED_AT_ONCE) return BMZ_OK;
    if (!is_sound(image)) return FAIL(error, BMZ_ERROR_INPUT, INDEX_IS_DAMAGED);
    for (Part part = 0; part < PARTS; part++) image->sections[part].are_sound = NULL;
    return BMZ_OK;
}

bmz_status bmz_index_open_bytes(const bmz_grid *grid, const void *bytes, size_t count, bmz_index **index,
                                bmz_error *error) {
    *index = NULL;
    if ((uintptr_t)bytes % 8 != 0 || (!bytes && count > 0))
        return FAIL(error, BMZ_ERROR_ARGUMENT, "the bytes of an index must begin at a multiple of 8");
    bmz_index *made;
    TRY(bmz_index_begin(grid, UINT64_MAX, &made, error));
    made->file_size = count;
    const bmz_status status = read_image(made, bytes, count, error);
    if (status == BMZ_OK)
        *index = made;
    else
        bmz_index_destroy(made);
    return status;
}

bmz_status bmz_index_open(const bmz_grid *grid, const char *path, bmz_index **index, bmz_error *error) {
    *index = NULL;
    const int descriptor = bmz_system_open(path);
    if (descriptor < 0) return bmz_fail_system(error, -descriptor, "open it");
    const int64_t size = bmz_system_bytes_left(descriptor);
    const void *bytes = NULL;
    const int failure = size > 0 ? bmz_system_map(descriptor, (uint64_t)size, &bytes) : 0;
    bmz_system_close(descriptor);
    if (size < 0)
        return FAIL(error, BMZ_ERROR_INPUT,
                    "an index must be a regular file, which can be mapped into memory");
    if (failure) return bmz_fail_system(error, failure, "map it into memory");
    const bmz_status status = bmz_index_open_bytes(grid, bytes, (size_t)size, index, error);
    if (status == BMZ_OK)
        (*index)->mapped = bytes;
    else if (bytes)
        bmz_system_unmap(bytes, (size_t)size);
    return status;
}
