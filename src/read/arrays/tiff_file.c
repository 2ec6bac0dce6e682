#include "read/arrays/tiff_file.h"

#if BITMAZE_HAVE_TIFF

#include "base/memory.h"

static tmsize_t read_bytes(thandle_t handle, void *to, tmsize_t wanted) {
    TiffFile *file = handle;
    if (wanted < 0 || file->position >= file->size) return 0;
    const size_t count = MIN((size_t)wanted, file->size - file->position);
    memcpy(to, file->bytes + file->position, count);
    file->position += count;
    return (tmsize_t)count;
}

static tmsize_t refuse_to_write(thandle_t handle, void *bytes, tmsize_t count) {
    (void)handle, (void)bytes, (void)count;
    return -1;
}

static toff_t seek(thandle_t handle, toff_t offset, int whence) {
    TiffFile *file = handle;
    return file->position = offset + (whence == SEEK_CUR   ? file->position
                                      : whence == SEEK_END ? file->size
                                                           : 0);
}

static int leave_open(thandle_t handle) {
    (void)handle;
    return 0;
}

static toff_t size_of(thandle_t handle) { return ((const TiffFile *)handle)->size; }

/* libtiff only reads what it is given here, and is spared a copy of each strip. */
static int map(thandle_t handle, void **bytes, toff_t *size) {
    const TiffFile *file = handle;
    *bytes = (void *)file->bytes;
    *size = file->size;
    return 1;
}

static void leave_mapped(thandle_t handle, void *bytes, toff_t size) {
    (void)handle, (void)bytes, (void)size;
}

/* A handler that returns 1 keeps libtiff from calling the process's own, which print. */
PRINTF_LIKE(4, 0)
static int keep_error(TIFF *tiff, void *context, const char *module, const char *format, va_list arguments) {
    (void)tiff, (void)module;
    TiffFile *file = context;
    if (!file->complaint[0]) vsnprintf(file->complaint, sizeof file->complaint, format, arguments);
    return 1;
}

/* Most warnings are of tags that libtiff does not know. But it pads a list of strips that is too short with
 * empty ones, which would pass for those of a sparse file. */
PRINTF_LIKE(4, 0)
static int keep_warning(TIFF *tiff, void *context, const char *module, const char *format,
                        va_list arguments) {
    const TiffFile *file = context;
    const bool is_damage = file->decoding ? !strstr(format, "Old-style LZW")
                                          : module && strcmp(module, "TIFFFetchStripThing") == 0;
    return is_damage ? keep_error(tiff, context, module, format, arguments) : 1;
}

bmz_status bmz_tiff_open(TiffFile *file, const char *bytes, size_t size, bmz_error *error) {
    *file = (TiffFile){.bytes = bytes, .size = size};
    const TiffLibrary *library = &file->library;
    TRY(bmz_load_tiff_library(&file->library, error));
    TIFFOpenOptions *options = library->TIFFOpenOptionsAlloc();
    if (!options) return FAIL_MEMORY(error);
    library->TIFFOpenOptionsSetErrorHandlerExtR(options, keep_error, file);
    library->TIFFOpenOptionsSetWarningHandlerExtR(options, keep_warning, file);
    file->tiff = library->TIFFClientOpenExt("TIFF", "r", file, read_bytes, refuse_to_write, seek, leave_open,
                                            size_of, map, leave_mapped, options);
    library->TIFFOpenOptionsFree(options);
    return file->tiff && !file->complaint[0] ? BMZ_OK : FAIL_TIFF_DAMAGED(file, error);
}

void bmz_tiff_close(TiffFile *file) {
    if (file->tiff) file->library.TIFFClose(file->tiff);
}

#endif
