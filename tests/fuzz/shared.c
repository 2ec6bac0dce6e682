#include "fuzz/fuzz.h"

#include <locale.h>
#include <wchar.h>

enum { LARGEST_BLOCK = 1 << 22 };

static locale_t utf8;

/* NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer sets the signature. */
int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc;
    (void)argv;
    /* libFuzzer keeps the input when a failed assertion aborts. */
    setenv("CMOCKA_TEST_ABORT", "1", 1);
    utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    assert_non_null(utf8);
    return 0;
}

bmz_solver_options draw_rule(Tape *tape) {
    const unsigned number = draw(tape, 10);
    if (number < 4) return (bmz_solver_options){.size = sizeof(bmz_solver_options), .moves = 4};
    return (bmz_solver_options){
        .size = sizeof(bmz_solver_options), .moves = 8, .corners = number % 3, .diagonal = number % 2};
}

static void *resize_within_cap(void *context, void *block, size_t size) {
    (void)context;
    if (size > 0) return size > LARGEST_BLOCK ? NULL : realloc(block, size);
    free(block);
    return NULL;
}

const bmz_allocator CAPPED_ALLOCATOR = {.resize = resize_within_cap};

void check_line(const char *text) {
    const locale_t before = uselocale(utf8);
    mbstate_t state = {0};
    for (size_t at = 0, size = strlen(text); at < size;) {
        wchar_t symbol = 0;
        const size_t taken = mbrtowc(&symbol, text + at, size - at, &state);
        if (taken > 4 || symbol < ' ' || (symbol >= 0x7f && symbol < 0xa0) || symbol > 0x10ffff)
            fail_msg("byte %zu of '%s' is not printable", at, text);
        at += taken;
    }
    uselocale(before);
}

bool failed(bmz_status status, const bmz_error *error) {
    if (status >= 0) return false;
    check_error(error, status);
    check_line(error->message);
    return true;
}
