#include "read/text/list.h"

/* Whether the text starts with a quoted name and a colon. */
static bool starts_key(Slice rest) {
    if (slice_size(rest) == 0 || !byte_among(*rest.at, "\"'")) return false;
    const char *close = memchr(rest.at + 1, *rest.at, slice_size(rest) - 1);
    if (!close) return false;
    while (++close < rest.end && byte_among(*close, BLANKS)) continue;
    return close < rest.end && *close == ':';
}

/* The bracket that opens the list, or NULL. It may follow `name =` or `array(`. */
static const char *opening_bracket(Slice line) {
    line = trimmed(line, BLANKS);
    if (slice_size(line) == 0) return NULL;
    const bool named = (*line.at | 0x20) >= 'a' && (*line.at | 0x20) <= 'z';
    char before = '=';
    for (const char *at = line.at; at < line.end && (named || at == line.at); at++) {
        if (byte_among(*at, "[{") && byte_among(before, "=(")) {
            const Slice rest = trimmed((Slice){at + 1, line.end}, BLANKS);
            if (slice_size(rest) == 0 || byte_among(*rest.at, "[{(0123456789")) return at;
            return (*at == '[' ? byte_among(*rest.at, "\"'TFtf") : starts_key(rest)) ? at : NULL;
        }
        if (*at != ' ') before = *at;
    }
    return NULL;
}

bool bmz_text_starts_list(Slice line) { return opening_bracket(line) != NULL; }

typedef struct Rewrite {
    Text *from;
    Text to;
    uint64_t line;
    int depth;
    int wrapped; /* 1 where the list is the value in an object, whose brace counts in `depth` */
    bool in_row, has_cells, has_strings;
} Rewrite;

/* Other members could hold the ends or the size, so they are never passed over. */
static bmz_status refuse_object(const Rewrite *list) {
    return FAIL_AT(
        list->from->error, list->line, 0,
        "an object must hold the list of rows and nothing else; give other ends with --from and --to");
}

static bmz_status add_item(Rewrite *list, Slice item, bool whole_row) {
    if (list->wrapped && list->depth == 1) return refuse_object(list);
    Text *to = &list->to;
    const bmz_allocator *allocator = &list->from->maze->allocator;
    *(whole_row ? &list->has_strings : &list->has_cells) = true;
    if (list->has_strings && list->has_cells)
        return FAIL_AT(list->from->error, list->line, 0, "the list mixes single cells with longer strings");
    if (!list->in_row && !LIST_PUSH(allocator, &to->lines, (Line){to->bytes.count, 0, list->line}))
        return FAIL_MEMORY(list->from->error);
    if (!bmz_bytes_append(allocator, &to->bytes, item.at, slice_size(item)) ||
        !LIST_PUSH(allocator, &to->bytes, '\t'))
        return FAIL_MEMORY(list->from->error);
    to->lines.items[to->lines.count - 1].end = to->bytes.count - 1;
    list->in_row = !whole_row;
    return BMZ_OK;
}

/* Stops at the bracket that closes the list: only such as `, dtype=int8)` or `;` may follow it. */
static bmz_status rewrite_line(Rewrite *list, Slice rest) {
    bmz_error *error = list->from->error;
    while (rest.at < rest.end && !byte_among(*rest.at, "#/")) {
        const char *begin = rest.at++;
        if (byte_among(*begin, "[{(")) {
            if (++list->depth > 2 + list->wrapped || list->in_row)
                return FAIL_AT(error, list->line, 0,
                               "the list is nested too deeply: a maze is a list of rows");
        } else if (byte_among(*begin, "]})")) {
            list->in_row = false;
            if (--list->depth > 0) continue;
            const Slice after = trimmed(rest, " \t,");
            if (slice_size(after) == 0 || *after.at != '[') break;
        } else if (starts_key((Slice){begin, rest.end})) {
            if (list->wrapped || list->depth != 1 || list->to.lines.count > 0) return refuse_object(list);
            list->wrapped = 1;
            while (*rest.at++ != *begin) continue;
            while (*rest.at++ != ':') continue;
        } else if (byte_among(*begin, "\"'")) {
            const char *close = memchr(rest.at, *begin, slice_size(rest));
            if (!close) return FAIL_AT(error, list->line, 0, "a quote is not closed");
            const Slice item = {rest.at, close};
            if (memchr(item.at, '\\', slice_size(item)))
                return FAIL_AT(error, list->line, 0, "a string holds a backslash: write the symbol itself");
            const bool is_cost = list->from->reader->options.costs && list->depth > 1 + list->wrapped;
            TRY(add_item(list, item, symbol_count(item) > 1 && !is_cost));
            rest.at = close + 1;
        } else if (!byte_among(*begin, " \t,")) {
            while (rest.at < rest.end && !byte_among(*rest.at, " \t,[]{}()")) rest.at++;
            TRY(add_item(list, (Slice){begin, rest.at}, false));
        }
    }
    return BMZ_OK;
}

static bmz_status rewrite(Rewrite *list) {
    Text *text = list->from;
    const uint64_t first_line = text->lines.items[0].number;
    Slice line = line_text(text, 0);
    const char *bracket = opening_bracket(line);
    if (bracket) line.at = bracket;
    for (size_t index = 0, outer_rows = 0;;) {
        list->line = text->lines.items[index].number;
        TRY(rewrite_line(list, line));
        /* Rows that were printed one by one have no outer brackets. */
        const bool closed = list->depth == 0;
        outer_rows += closed;
        if (closed && (list->wrapped || list->to.lines.count != outer_rows))
            return bmz_text_give_back(text, index + 1);
        const bmz_status status = bmz_text_pull(text, ++index);
        if (status == BMZ_END)
            return closed ? BMZ_OK : FAIL_AT(text->error, first_line, 0, "the list is not closed");
        TRY(status);
        line = trimmed(line_text(text, index), BLANKS);
        if (closed && (slice_size(line) == 0 || *line.at != '[')) return bmz_text_give_back(text, index);
    }
}

bmz_status bmz_text_rows_of_list(Text *text) {
    Rewrite list = {.from = text};
    const bmz_status status = rewrite(&list);
    bmz_release(&text->maze->allocator, text->bytes.items);
    bmz_release(&text->maze->allocator, text->lines.items);
    text->bytes = list.to.bytes;
    text->lines = list.to.lines;
    text->split = list.has_cells ? '\t' : SIDE_BY_SIDE;
    return status;
}
