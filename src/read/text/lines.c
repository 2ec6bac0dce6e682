#include "read/text/lines.h"

#include "base/system.h"

/* The rows of the tallest maze, and some titles and padding. */
enum { MOST_LINES = BMZ_MAX_SIDE + 1024 };

bmz_status bmz_decode_utf16(Input *input, bmz_error *error) {
    const int first = input_peek(input, 0);
    if (first < 0xfe || input_peek(input, 1) != (first ^ 1)) return BMZ_OK;
    while (bmz_input_more(input)) continue;
    size_t size = input_count(input) / 2 * 3;
    char *decoded = allocate(&input->allocator, size);
    if (!decoded) return FAIL_MEMORY(error);
    bmz_status status =
        bmz_system_from_utf16(input->buffer.items + input->consumed, input_count(input), decoded, &size);
    input->consumed += input_count(input);
    if (status == BMZ_OK && !bmz_input_unread(input, decoded, size)) status = BMZ_ERROR_MEMORY;
    bmz_release(&input->allocator, decoded);
    if (status == BMZ_ERROR_INPUT)
        return FAIL_AT(error, 0, 0, "the text starts as UTF-16, but is damaged or cut short");
    return with_message(status, error);
}

/* Byte-order marks, zero-width spaces and variation selectors take up no cell. */
static bool is_invisible(Symbol symbol) {
    return symbol == 0xfeff || symbol == 0x200b || symbol == 0xfe0e || symbol == 0xfe0f;
}

/* Returns the new size. */
static size_t fold_in_place(char *bytes, size_t size) {
    char *to = bytes;
    for (Slice rest = {bytes, bytes + size}; rest.at < rest.end;) {
        const char *from = rest.at;
        const Symbol symbol = folded(take_symbol(&rest));
        if (symbol < 0x80)
            *to++ = (char)symbol;
        else if (!is_invisible(symbol))
            while (from < rest.at) *to++ = *from++;
    }
    return (size_t)(to - bytes);
}

static bmz_status pull_line(Text *text) {
    Input *input = &text->reader->input;
    if (input_peek(input, 0) == END_OF_INPUT) return BMZ_END;
    if (text->lines.count == MOST_LINES)
        return FAIL_AT(text->error, input->line, 0, "too many lines for one maze: the limit is %d rows",
                       BMZ_MAX_SIDE);
    size_t length = 0;
    int byte, all_bits = 0;
    bool coloured = text->paint.back || text->paint.reversed;
    for (; (byte = input_peek(input, length)) >= ' ' || byte == '\t' || byte == ESCAPE; length++) {
        all_bits |= byte;
        coloured |= byte == ESCAPE;
        if (length > LONGEST_TEXT_LINE)
            return FAIL_AT(text->error, input->line, 0, "this line is past the limit of %zu bytes",
                           LONGEST_TEXT_LINE);
    }
    if (byte != END_OF_INPUT && !is_space(byte))
        return FAIL_AT(text->error, input->line, length + 1,
                       "this is not a maze: byte 0x%02x has no place in UTF-8 text", (unsigned)byte);
    const size_t begin = text->bytes.count;
    /* A coloured line grows as its blanks are painted, so it starts out further on. */
    const size_t room = coloured ? PAINTED_BYTES * length : 0;
    if (!LIST_RESERVE(&input->allocator, &text->bytes, begin + room + length + 1))
        return FAIL_MEMORY(text->error);
    char *const line = text->bytes.items + begin, *to = line + room;
    size_t size = length;
    memcpy(to, input_bytes(input), length);
    if (all_bits >= 0x80) {
        to[length] = '\0';
        for (size_t at = 0, width, column = 1; at < length; at += width, column++)
            if ((width = bmz_character_length(to + at)) == 0)
                return FAIL_AT(text->error, input->line, column,
                               "this is not UTF-8; if it is a maze, save it as UTF-8");
        size = fold_in_place(to, size);
    }
    const char *end =
        coloured ? bmz_text_drop_escapes(&text->paint, (Slice){to, to + size}, line) : to + size;
    if (!end)
        return FAIL_AT(text->error, input->line, 0, "this line has a terminal escape that is not for colour");
    size = (size_t)(end - line);
    line[size] = '\n';
    text->bytes.count += size + 1;
    if (!LIST_PUSH(&input->allocator, &text->lines, (Line){begin, begin + size, input->line}))
        return FAIL_MEMORY(text->error);
    if (byte == '\r' && input_peek(input, length + 1) == '\n') length++;
    input->consumed += length + (byte != END_OF_INPUT);
    input->line += byte == '\n' || byte == '\r';
    return BMZ_OK;
}

bmz_status bmz_text_pull(Text *text, size_t index) {
    while (text->lines.count <= index) TRY(pull_line(text));
    return BMZ_OK;
}

bool bmz_text_is_fence(Slice line) {
    line = trimmed(line, BLANKS);
    if (slice_size(line) < 3 || memcmp(line.at, "```", 3) != 0) return false;
    for (line = trimmed(line, "` "); line.at < line.end; line.at++)
        if (*line.at < 'a' || *line.at > 'z') return false;
    return true;
}

bmz_status bmz_text_find_line(Text *text, size_t *index, Patience patience) {
    for (*index = MIN(*index, text->lines.count);; ++*index) {
        if (*index == text->lines.count) {
            const bool pulls =
                patience == WAIT || (patience == AT_HAND && bmz_input_arrives(&text->reader->input, 0, 0));
            const bmz_status status = pulls ? pull_line(text) : BMZ_END;
            if (status != BMZ_OK) return status == BMZ_END ? BMZ_OK : status;
        }
        if (!is_void(text, *index) && !bmz_text_is_fence(line_text(text, *index))) return BMZ_OK;
    }
}

bmz_status bmz_text_give_back(Text *text, size_t index) {
    if (index >= text->lines.count) return BMZ_OK;
    Input *input = &text->reader->input;
    const Line first = text->lines.items[index];
    if (!bmz_input_unread(input, text->bytes.items + first.begin, text->bytes.count - first.begin))
        return FAIL_MEMORY(text->error);
    input->line = first.number;
    text->bytes.count = first.begin;
    text->lines.count = index;
    return BMZ_OK;
}

void bmz_text_drop_lines(Text *text, size_t first, size_t count) {
    if (count == 0) return;
    text->lines.count -= count;
    Line *lines = text->lines.items + first;
    memmove(lines, lines + count, (text->lines.count - first) * sizeof *lines);
}

void bmz_text_trim_lines(Text *text, const char *set) {
    for (size_t index = 0; index < text->lines.count; index++) {
        const Slice line = trimmed(line_text(text, index), set);
        text->lines.items[index].begin = (size_t)(line.at - text->bytes.items);
        text->lines.items[index].end = (size_t)(line.end - text->bytes.items);
    }
}
