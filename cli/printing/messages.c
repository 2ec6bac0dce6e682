#include "printing/messages.h"

#include "printing/output.h"

#include <stdarg.h>
#include <stdio.h>

/* Longer file names and causes are cut short. A byte that is escaped takes four. */
enum { PART_LIMIT = 1024, PART_CAPACITY = 4 * PART_LIMIT + 8 };
enum { MESSAGE_CAPACITY = 2 * PART_CAPACITY + 2 * INTEGER_WIDTH + 8 };

/* Controls, line separators, and the marks that reorder the text around them. */
static bool is_control(uint32_t code) {
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

/* The size of the character at `text`, or 0 if it is not UTF-8 or not safe to show. */
static size_t printable_size(const unsigned char *text) {
    static const uint32_t least_code[] = {0, 0, 0x80, 0x800, 0x10000};
    if (text[0] < 0x80) return is_control(text[0]) ? 0 : 1;
    if (text[0] < 0xc0 || text[0] >= 0xf8) return 0;
    size_t size = text[0] < 0xe0 ? 2 : text[0] < 0xf0 ? 3 : 4;
    uint32_t code = text[0] & (0x7fu >> size);
    for (size_t i = 1; i < size; i++) {
        if ((text[i] & 0xc0) != 0x80) return 0;
        code = code << 6 | (text[i] & 0x3fu);
    }
    bool valid = code >= least_code[size] && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
    return valid && !is_control(code) ? size : 0;
}

static char *append_harmless(char *at, const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    size_t done = 0;
    while (bytes[done] && done < PART_LIMIT) {
        size_t size = printable_size(bytes + done);
        if (size == 0) at += snprintf(at, sizeof "\\xNN", "\\x%02x", bytes[done++]);
        for (; size > 0; size--) *at++ = text[done++];
    }
    if (bytes[done]) at += snprintf(at, sizeof "...", "...");
    return at;
}

static char *append_position(char *at, uint64_t position) {
    *at++ = ':';
    return bmz_cli_format_integer(at, position);
}

static void compose(char *message, const char *file, uint64_t line, uint64_t column, const char *cause) {
    char *at = message;
    if (file) {
        at = append_harmless(at, file);
        if (line) at = append_position(at, line);
        if (line && column) at = append_position(at, column);
        *at++ = ':';
        *at++ = ' ';
    }
    *append_harmless(at, cause) = '\0';
}

static void say(cli_output *out, const char *message) {
    put_text(out, "bitmaze: ");
    put_text(out, message);
    put_char(out, '\n');
}

void bmz_cli_note(const char *file, uint64_t line, const char *text) {
    char message[MESSAGE_CAPACITY];
    compose(message, file, line, 0, text);
    say(bmz_cli_stderr(), message);
}

cli_exit bmz_cli_complain(cli_exit status, const char *format, ...) {
    char cause[2 * PART_LIMIT];
    va_list values;
    va_start(values, format);
    vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    bmz_cli_note(NULL, 0, cause);
    return status;
}

bmz_status bmz_cli_set_error(bmz_error *error, bmz_status status, const char *format, ...) {
    *error = (bmz_error){.status = status};
    va_list values;
    va_start(values, format);
    vsnprintf(error->message, sizeof error->message, format, values);
    va_end(values);
    return status;
}

static void put_json_error(cli_output *out, const char *message) {
    put_text(out, "{\"status\":\"error\",\"message\":");
    bmz_cli_put_json_string(out, message);
    put_text(out, "}\n");
}

cli_exit bmz_cli_report(const char *file, const bmz_error *error, bool json) {
    char message[MESSAGE_CAPACITY];
    compose(message, file, error->line, error->column, error->message);
    cli_output *displaced = bmz_cli_displaced_stdout();
    if (json) put_json_error(displaced ? displaced : bmz_cli_stdout(), message);
    /* The earlier answers come out ahead of the message. */
    bmz_cli_flush_streams();
    say(bmz_cli_stderr(), message);
    return error->status == BMZ_ERROR_MEMORY ? EXIT_SYSTEM_FAILED : EXIT_BAD_INPUT;
}
