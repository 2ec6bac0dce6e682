#include "printing/output.h"

#include "printing/status_line.h"
#include "system/system.h"

#include <float.h>
#include <math.h>
#include <stdio.h>

/* They start as zeros, so that their buffers take no room in the executable. */
static cli_output results, diagnostics, displaced;

cli_output *bmz_cli_stdout(void) {
    results.descriptor = STANDARD_OUTPUT;
    return &results;
}

cli_output *bmz_cli_stderr(void) {
    static cli_output *chosen;
    if (!chosen) {
        diagnostics.descriptor = STANDARD_ERROR;
        chosen = bmz_cli_same_file(STANDARD_OUTPUT, STANDARD_ERROR) ? bmz_cli_stdout() : &diagnostics;
    }
    return chosen;
}

void bmz_cli_displace_stdout(int descriptor) { displaced.descriptor = descriptor; }

cli_output *bmz_cli_displaced_stdout(void) { return displaced.descriptor ? &displaced : NULL; }

static void write_through(cli_output *out, const char *bytes, size_t count) {
    if (out->failure || count == 0) return;
    bmz_cli_make_way(out->descriptor);
    out->failure = bmz_cli_write_all(out->descriptor, bytes, count);
}

void bmz_cli_flush(cli_output *out) {
    write_through(out, out->buffer, out->used);
    out->used = 0;
}

void bmz_cli_flush_streams(void) {
    bmz_cli_flush(&diagnostics);
    bmz_cli_flush(&displaced);
    bmz_cli_flush(&results);
}

void bmz_cli_put_bytes(cli_output *out, const char *bytes, size_t count) {
    if (count >= OUTPUT_CAPACITY / 2) {
        bmz_cli_flush(out);
        write_through(out, bytes, count);
        return;
    }
    memcpy(output_reserve(out, count), bytes, count);
    out->used += count;
}

#define DECADE(tens) tens "0" tens "1" tens "2" tens "3" tens "4" tens "5" tens "6" tens "7" tens "8" tens "9"

/* "000102...99": two digits for each division. */
static const char digit_pairs[] = DECADE("0") DECADE("1") DECADE("2") DECADE("3") DECADE("4") DECADE("5")
    DECADE("6") DECADE("7") DECADE("8") DECADE("9");

char *bmz_cli_format_integer(char *at, uint64_t value) {
    int digits = 1;
    for (uint64_t power = 10; digits < INTEGER_WIDTH && value >= power; power *= 10) digits++;
    char *next = at + digits;
    for (; value >= 10; value /= 100) {
        next -= 2;
        memcpy(next, digit_pairs + value % 100 * 2, 2);
    }
    if (next > at) *at = (char)('0' + value);
    return at + digits;
}

void bmz_cli_put_number(cli_output *out, double value) {
    if (value < 0) {
        put_char(out, '-');
        value = -value;
    }
    bool fits_integer = value < 0x1p64;
    if (fits_integer && (double)(uint64_t)value == value) {
        put_integer(out, (uint64_t)value);
        return;
    }
    /* The program never calls setlocale, so the decimal mark is a point. */
    char text[DBL_MAX_10_EXP + 16];
    const int zeros = value < 5e-9 ? -(int)fmax(floor(log10(value)), DBL_MIN_10_EXP) - 1 : 0;
    snprintf(text, sizeof text, "%.*f", fits_integer ? zeros + 8 : 0, value);
    put_text(out, text);
}

void bmz_cli_put_json_string(cli_output *out, const char *text) {
    put_char(out, '"');
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        if (byte < ' ') {
            char escape[8];
            snprintf(escape, sizeof escape, "\\u%04x", byte);
            put_text(out, escape);
            continue;
        }
        if (byte == '"' || byte == '\\') put_char(out, '\\');
        put_char(out, *text);
    }
    put_char(out, '"');
}
