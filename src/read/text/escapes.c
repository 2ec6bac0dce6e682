#include "read/text/escapes.h"

enum { REVERSE = 7, UNREVERSE = 27, FORE = 30, BACK = 40, BRIGHT = 60, EXTENDED = 8, OWN = 9, INDEXED = 5 };

static uint64_t take_code(Slice *codes) {
    uint64_t code = 0;
    for (; codes->at < codes->end && !byte_among(*codes->at, ";:"); codes->at++)
        code = code * 10 + (uint64_t)(*codes->at - '0');
    codes->at += codes->at < codes->end;
    return code;
}

static void take_codes(Paint *paint, Slice codes) {
    do {
        const uint64_t code = take_code(&codes), tens = code / 10 * 10;
        const bool is_back = tens == BACK || tens == BACK + BRIGHT;
        if (code == 0) *paint = (Paint){.first = paint->first};
        if (code == REVERSE || code == UNREVERSE) paint->reversed = code == REVERSE;
        if (!is_back && tens != FORE && tens != FORE + BRIGHT) continue;
        uint64_t colour = code % 10 == OWN ? 0 : code;
        if (code % 10 == EXTENDED && codes.at[-1] != ':')
            for (int parts = take_code(&codes) == INDEXED ? 1 : 3; parts > 0; parts--)
                colour = colour << 8 | take_code(&codes);
        while (codes.at[-1] == ':' && codes.at < codes.end) colour = colour << 8 | take_code(&codes);
        *(is_back ? &paint->back : &paint->fore) = colour;
    } while (codes.at < codes.end);
}

/* Besides colours, `tput sgr0` writes ESC ( B, grep and ls erase the line's rest, and a program may first
 * clear the screen. */
static bool take_escape(Paint *paint, Slice *rest, bool is_first) {
    if (slice_size(*rest) < 2 || !byte_among(*rest->at, "[(")) return false;
    const bool is_control = *rest->at++ == '[';
    Slice codes = {rest->at, rest->at};
    while (codes.end < rest->end && byte_among(*codes.end, DIGITS ";:")) codes.end++;
    if (codes.end == rest->end || !byte_among(*codes.end, !is_control ? "B" : is_first ? "mKHJ" : "mK"))
        return false;
    if (*codes.end == 'm') take_codes(paint, codes);
    rest->at = codes.end + 1;
    return true;
}

char *bmz_text_drop_escapes(Paint *paint, Slice line, char *to) {
    for (const char *const begin = to; line.at < line.end;) {
        Slice run = {line.at, line.at};
        while (run.end < line.end && *run.end != ESCAPE) run.end++;
        /* Paint behind a symbol is only its background. */
        const uint64_t colour = slice_size(trimmed(run, " ")) ? 0
                                : paint->reversed             ? ~paint->fore
                                                              : paint->back;
        if (!paint->first && slice_size(run)) paint->first = colour;
        const char *painted = colour == paint->first ? "\xe2\x90\xa3" : "\xe2\x90\xa2";
        for (; run.at < run.end; run.at++)
            for (int i = 0; i < (colour ? PAINTED_BYTES : 1); i++) *to++ = *(colour ? &painted[i] : run.at);
        line.at = run.end + (run.end < line.end);
        if (run.end < line.end && !take_escape(paint, &line, to == begin)) return NULL;
    }
    return to;
}
