#include "read/numeral.h"

#include "read/input.h"

enum { LARGEST_POWER = 9999 };

static bool take_minus(const char **at, const char *end) {
    return *at < end && (**at == '-' || **at == '+') && *(*at)++ == '-';
}

bool bmz_parse_numeral(const char *text, size_t length, Numeral *numeral) {
    const char *at = text, *const end = text + length;
    const bool negative = take_minus(&at, end);
    bool pointed = false, has_digits = false;
    *numeral = (Numeral){0};
    for (; at < end && (is_digit(*at) || (*at == '.' && !pointed)); at++) {
        if (*at == '.') {
            pointed = true;
        } else if (numeral->digits < INT64_MAX / 100) {
            has_digits = true;
            numeral->digits = numeral->digits * 10 + (*at - '0');
            numeral->exponent -= pointed;
        } else {
            numeral->rounded |= *at != '0';
            numeral->exponent += !pointed;
        }
    }
    if (negative) numeral->digits = -numeral->digits;
    if (at < end && (*at == 'e' || *at == 'E')) {
        at++;
        const bool small = take_minus(&at, end);
        if (at == end) return false;
        int power = 0;
        for (; at < end && is_digit(*at); at++) power = MIN(power * 10 + (*at - '0'), LARGEST_POWER);
        numeral->exponent += small ? -power : power;
    }
    return has_digits && at == end;
}

bool bmz_numeral_whole(Numeral numeral, int64_t *value) {
    *value = numeral.digits;
    if (*value == 0) return true;
    if (numeral.rounded && numeral.exponent <= 0) return false;
    for (; numeral.exponent < 0; numeral.exponent++, *value /= 10)
        if (*value % 10 != 0) return false;
    for (; numeral.exponent > 0 && *value == (int32_t)*value; numeral.exponent--) *value *= 10;
    return true;
}

double bmz_numeral_value(Numeral numeral) {
    double scale = 1;
    for (int i = MAX(numeral.exponent, -numeral.exponent); i > 0 && numeral.digits != 0; i--) scale *= 10;
    return numeral.exponent < 0 ? (double)numeral.digits / scale : (double)numeral.digits * scale;
}
