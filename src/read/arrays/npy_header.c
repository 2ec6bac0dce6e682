#include "read/arrays/npy_header.h"

#include "read/input.h"

#define FAIL_DAMAGED(error) FAIL_AT(error, 0, 0, "the header of the NumPy array is damaged")
#define FAIL_TYPE(error, name)                                         \
    FAIL(error, BMZ_ERROR_UNSUPPORTED,                                 \
         "a NumPy array of %s is not supported: save booleans, whole " \
         "numbers or floats",                                          \
         name)

typedef struct Cursor {
    const char *at, *end;
} Cursor;

static void skip_space(Cursor *cursor) {
    while (cursor->at < cursor->end && is_space(*cursor->at)) cursor->at++;
}

static bool take(Cursor *cursor, const char *text) {
    skip_space(cursor);
    const size_t length = strlen(text);
    if ((size_t)(cursor->end - cursor->at) < length || memcmp(cursor->at, text, length) != 0) return false;
    cursor->at += length;
    return true;
}

static bool take_string(Cursor *cursor, Cursor *string) {
    if (!take(cursor, "'") && !take(cursor, "\"")) return false;
    *string = (Cursor){cursor->at, memchr(cursor->at, cursor->at[-1], (size_t)(cursor->end - cursor->at))};
    if (string->end) cursor->at = string->end + 1;
    return string->end != NULL;
}

static bool take_count(Cursor *cursor, int64_t *count) {
    skip_space(cursor);
    const char *first = cursor->at;
    for (*count = 0; cursor->at < cursor->end && is_digit(*cursor->at); cursor->at++)
        *count = MIN(*count, INT64_MAX / 16) * 10 + (*cursor->at - '0');
    return cursor->at > first;
}

static bool equals(Cursor string, const char *word) { return take(&string, word) && string.at == string.end; }

static const char *name_of_other_type(char letter) {
    switch (letter) {
    case 'c': return "complex numbers";
    case 'O': return "Python objects";
    case 'S':
    case 'U': return "strings";
    case 'M':
    case 'm': return "dates or times";
    default: return "this type";
    }
}

static bmz_status take_type(Cursor *cursor, SampleType *type, bmz_error *error) {
    if (take(cursor, "[") || take(cursor, "(")) return FAIL_TYPE(error, "records");
    Cursor code;
    if (!take_string(cursor, &code)) return FAIL_DAMAGED(error);
    const bool big = take(&code, ">"), little = !big && take(&code, "<");
    if (!big && !little && !take(&code, "|")) take(&code, "=");
    type->swapped = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? little : big;
    if (code.at == code.end) return FAIL_DAMAGED(error);
    static const char letters[] = {
        [SAMPLE_BOOL] = 'b', [SAMPLE_UNSIGNED] = 'u', [SAMPLE_SIGNED] = 'i', [SAMPLE_FLOAT] = 'f'};
    const char letter = *code.at++, *found = memchr(letters, letter, sizeof letters);
    int64_t size;
    if (!found) return FAIL_TYPE(error, name_of_other_type(letter));
    if (!take_count(&code, &size) || code.at != code.end) return FAIL_DAMAGED(error);
    type->kind = (SampleKind)(found - letters);
    type->size = (size_t)size;
    return bmz_sample_type_is_known(*type) ? BMZ_OK : FAIL_TYPE(error, "numbers of this size");
}

static bmz_status take_shape(Cursor *cursor, NpyHeader *header, bmz_error *error) {
    if (!take(cursor, "(")) return FAIL_DAMAGED(error);
    int rank = 0;
    int64_t sides[3] = {0};
    for (bool more = true; !take(cursor, ")"); more = take(cursor, ","), rank++) {
        if (!more || !take_count(cursor, &sides[MIN(rank, 2)])) return FAIL_DAMAGED(error);
        take(cursor, "L"); /* as Python 2 wrote long integers */
    }
    if (rank == 3 && sides[0] == 0) return FAIL(error, BMZ_ERROR_ARGUMENT, "a volume needs at least 1 level");
    header->levels = rank == 3 ? sides[0] : 0;
    header->rows = sides[rank == 3];
    header->cols = sides[1 + (rank == 3)];
    if (rank == 2 || rank == 3) return BMZ_OK;
    return FAIL(error, BMZ_ERROR_UNSUPPORTED,
                "the NumPy array has %d dimension%s, and a grid has 2, or 3 in levels: %s", rank,
                rank == 1 ? "" : "s", rank < 2 ? "reshape it to rows and columns" : "save one slice of it");
}

bmz_status bmz_parse_npy_header(const char *text, size_t length, NpyHeader *header, bmz_error *error) {
    Cursor cursor = {text, text + length};
    bool has_type = false, has_order = false, has_shape = false;
    if (!take(&cursor, "{")) return FAIL_DAMAGED(error);
    for (bool more = true; !take(&cursor, "}"); more = take(&cursor, ",")) {
        Cursor key;
        if (!more || !take_string(&cursor, &key) || !take(&cursor, ":")) return FAIL_DAMAGED(error);
        if (equals(key, "descr")) {
            TRY(take_type(&cursor, &header->type, error));
            has_type = true;
        } else if (equals(key, "shape")) {
            TRY(take_shape(&cursor, header, error));
            has_shape = true;
        } else {
            header->columns_first = take(&cursor, "True");
            has_order = equals(key, "fortran_order") && (header->columns_first || take(&cursor, "False"));
            if (!has_order) return FAIL_DAMAGED(error);
        }
    }
    /* Anything but padding would mean that the header's length is wrong, and so the place of the numbers. */
    skip_space(&cursor);
    return has_type && has_order && has_shape && cursor.at == cursor.end ? BMZ_OK : FAIL_DAMAGED(error);
}
