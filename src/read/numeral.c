#include "read/numeral.h"

#include "read/input.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Half-way between two doubles has at most 767 digits. */
enum { LARGEST_POWER = 9999, DECIDING_DIGITS = 768 };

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
            if (!numeral->rest) numeral->rest = at;
            numeral->end = at + 1;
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
    static const double exact_powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                          1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                          1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    const size_t power = (size_t)abs(numeral.exponent);
    /* Two exact doubles and one operation round once. */
    if (llabs(numeral.digits) < INT64_C(1) << 53 && power < COUNT_OF(exact_powers))
        return numeral.exponent < 0 ? (double)numeral.digits / exact_powers[power]
                                    : (double)numeral.digits * exact_powers[power];
    /* strtod is given no decimal point, so the locale has no say. */
    char plain[DECIDING_DIGITS + 32];
    int size = snprintf(plain, sizeof plain, "%" PRId64, numeral.digits), exponent = numeral.exponent;
    for (const char *at = numeral.rest; at != numeral.end && size <= DECIDING_DIGITS + 1; at++) {
        if (*at == '.' || (*at == '0' && size > DECIDING_DIGITS)) continue;
        plain[size++] = *at;
        exponent--;
    }
    snprintf(plain + size, sizeof plain - (size_t)size, "e%d", exponent);
    return strtod(plain, NULL);
}

static bool is_one_of(const char *text, size_t length, const char *const *words) {
    while (*words && (strlen(*words) != length || strncasecmp(text, *words, length) != 0)) words++;
    return *words != NULL;
}

bool bmz_parse_real(const char *text, size_t length, double *value) {
    static const char *const infinite[] = {"inf", "infinity", "np.inf", "math.inf", NULL};
    static const char *const missing[] = {"nan", "np.nan", "na", "n/a", "#n/a", "null", "none", NULL};
    Numeral numeral;
    if (bmz_parse_numeral(text, length, &numeral)) {
        const double nearest = bmz_numeral_value(numeral);
        *value = numeral.digits == 0 ? 0 : copysign(MIN(MAX(fabs(nearest), DBL_MIN), DBL_MAX), nearest);
        return true;
    }
    const char *const end = text + length;
    const bool negative = take_minus(&text, end),
               is_infinite = is_one_of(text, (size_t)(end - text), infinite);
    if (!is_infinite && !is_one_of(text, (size_t)(end - text), missing)) return false;
    *value = !is_infinite ? NAN : negative ? -INFINITY : INFINITY;
    return true;
}

bool bmz_parse_real_with_comma(const char *text, size_t length, double *value) {
    char pointed[LONGEST_NUMBER];
    if (length == 0 || length > sizeof pointed) return false;
    for (size_t i = 0; i < length; i++) pointed[i] = (char)(text[i] == ',' ? '.' : text[i]);
    return bmz_parse_real(pointed, length, value);
}
