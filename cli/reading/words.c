#include "reading/words.h"

#include "parsing/inputs.h"
#include "printing/messages.h"
#include "system/list.h"
#include "system/system.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MEBIBYTES = 512 };

static bmz_status read_all(FILE *file, cli_words *words, bmz_error *error) {
    size_t size = 0;
    for (size_t capacity = 4096;; capacity *= 2) {
        char *text = realloc(words->text, capacity + 1);
        if (!text) return bmz_cli_set_error(error, BMZ_ERROR_MEMORY, "out of memory");
        words->text = text;
        do {
            clearerr(file);
            size += fread(text + size, 1, capacity - size, file);
        } while (ferror(file) && errno == EAGAIN && bmz_cli_wait_for_input());
        text[size] = '\0';
        if (ferror(file)) return bmz_cli_set_error(error, BMZ_ERROR_FILE, "cannot read: %s", strerror(errno));
        if (strlen(text) < size)
            return bmz_cli_set_error(error, BMZ_ERROR_INPUT,
                                     "this is UTF-16 or no text at all; save it as UTF-8");
        if (size < capacity) break;
        if (size >= (size_t)MOST_MEBIBYTES << 20)
            return bmz_cli_set_error(error, BMZ_ERROR_LIMIT, "the route is past the limit of %d MiB",
                                     MOST_MEBIBYTES);
    }
    if (strncmp(words->text, "\xef\xbb\xbf", 3) == 0) memmove(words->text, words->text + 3, size - 2);
    return BMZ_OK;
}

bmz_status bmz_cli_load_words(const char *path, cli_words *words, bmz_error *error) {
    *words = (cli_words){0};
    if (is_standard_input(path)) return read_all(stdin, words, error);
    FILE *file = bmz_cli_open_to_read(path);
    if (!file) return bmz_cli_set_error(error, BMZ_ERROR_FILE, "cannot open: %s", strerror(errno));
    bmz_status status = read_all(file, words, error);
    fclose(file);
    return status;
}

void bmz_cli_free_words(cli_words *words) {
    free(words->text);
    free(words->items);
}

bmz_status bmz_cli_refuse_at(const cli_words *words, const char *at, const char *cause, bmz_error *error) {
    bmz_cli_set_error(error, BMZ_ERROR_INPUT, "%s", cause);
    error->line = error->column = 1;
    for (const char *before = words->text; before < at; before++) {
        error->line += *before == '\n';
        error->column = *before == '\n' ? 1 : error->column + ((*before & 0xc0) != 0x80);
    }
    return BMZ_ERROR_INPUT;
}

static size_t number_size(const char *text) {
    static const char digits[] = "0123456789";
    size_t sign = *text == '-', size = sign + strspn(text + sign, digits);
    if (size == sign) return 0;
    if (text[size] != '.') return size;
    size += 1 + strspn(text + size + 1, digits);
    /* An exponent needs its sign, since E is also a move. */
    const bool has_sign =
        tolower((unsigned char)text[size]) == 'e' && (text[size + 1] == '+' || text[size + 1] == '-');
    const size_t exponent = has_sign ? strspn(text + size + 2, digits) : 0;
    return exponent > 0 ? size + 2 + exponent : size;
}

/* The size of a mark that takes several bytes: an arrow, or a space that does not break. */
static size_t long_mark_size(const char *text) {
    static const char *const marks[] = {"->", "\xe2\x86\x92", "\xc2\xa0"};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++)
        if (strncmp(text, marks[i], strlen(marks[i])) == 0) return strlen(marks[i]);
    return 0;
}

static bool add_word(cli_words *words, cli_word word) {
    cli_word *items = with_room(words->items, words->count, &words->capacity, sizeof *items);
    if (!items) return false;
    words->items = items;
    words->items[words->count++] = word;
    return true;
}

bmz_status bmz_cli_split_words(cli_words *words, const char *at, const char *end, bmz_error *error) {
    bool leads = true, comma = false, after_comma = false;
    size_t depth = 0;
    while (at < end) {
        cli_word word = {.text = at, .size = number_size(at)};
        word.number = word.size > 0;
        while (!word.number && isalpha((unsigned char)at[word.size])) word.size++;
        if (word.size > 0) {
            word.leads = leads || (after_comma && !comma);
            if (!add_word(words, word)) return bmz_cli_set_error(error, BMZ_ERROR_MEMORY, "out of memory");
            after_comma = comma && !word.leads;
            leads = comma = false;
            at += word.size;
        } else if (strchr(" \t\r\n,;()[]'\"", *at)) {
            depth += *at == '(' || *at == '[';
            depth -= depth > 0 && (*at == ')' || *at == ']');
            leads |= strchr(depth ? ";()[]" : ";()[]\r\n", *at) != NULL;
            comma |= *at++ == ',';
        } else if (long_mark_size(at)) {
            leads |= *at != '\xc2';
            at += long_mark_size(at);
        } else {
            return bmz_cli_refuse_at(words, at, "this is neither a cell, ROW COL, nor a move, such as D or S",
                                     error);
        }
    }
    return BMZ_OK;
}
