#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

enum { LARGEST_STRUCT = 4096 };

const char *bmz_version(void) { return BMZ_VERSION; }

size_t bmz_character_length(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    const unsigned lead = bytes[0];
    if (lead < 0x80) return 1;
    if (lead < 0xc2 || lead > 0xf4) return 0;
    const unsigned least = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    const unsigned most = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    if (bytes[1] < least || bytes[1] > most) return 0;
    const size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    for (size_t i = 2; i < length; i++)
        if ((bytes[i] & 0xc0) != 0x80) return 0;
    return length;
}

static bool is_control(const unsigned char *bytes) {
    return bytes[0] < ' ' || bytes[0] == 0x7f || (bytes[0] == 0xc2 && bytes[1] < 0xa0);
}

void bmz_make_printable(char *text) {
    while (*text) {
        const size_t length = is_control((const unsigned char *)text) ? 0 : bmz_character_length(text);
        if (length == 0) *text++ = '?';
        text += length;
    }
}

void bmz_error_set(bmz_error *error, bmz_status status, uint64_t line, uint64_t column, const char *format,
                   ...) {
    if (!error) return;
    error->status = status;
    error->system_code = 0;
    error->line = line;
    error->column = column;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    bmz_make_printable(error->message);
}

bmz_status bmz_fail_system(bmz_error *error, int code, const char *action) {
    bmz_error_set(error, BMZ_ERROR_FILE, 0, 0, "cannot %s: %s", action, strerror(code));
    if (error) error->system_code = code;
    return BMZ_ERROR_FILE;
}

bmz_status bmz_adopt_other_size(void *ours, size_t size, const void *theirs, bmz_error *error) {
    memset(ours, 0, size);
    if (!theirs) return BMZ_OK;
    const size_t given = *(const size_t *)theirs;
    if (given < sizeof(size_t) || given > LARGEST_STRUCT)
        return FAIL(error, BMZ_ERROR_ARGUMENT, "a struct's `size` must be set to its sizeof");
    for (size_t i = size; i < given; i++)
        if (((const char *)theirs)[i])
            return FAIL(error, BMZ_ERROR_UNSUPPORTED, "an option needs a later bitmaze than " BMZ_VERSION);
    memcpy(ours, theirs, given < size ? given : size);
    return BMZ_OK;
}
