/* Decimal numbers as people and programs write them, whatever the locale. */
#ifndef BMZ_READ_NUMERAL_H
#define BMZ_READ_NUMERAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* In bytes: readers take nothing longer for a number. */
enum { LONGEST_NUMBER = 400 };

/* The value is digits x 10^exponent. */
typedef struct Numeral {
    int64_t digits;
    int exponent;
    bool rounded;           /* it had more digits than fit, and not all of those were zeros */
    const char *rest, *end; /* those further digits, in the text that was parsed; a point may be among them */
} Numeral;

/* Fails unless all the text is one number, such as 3, -3.50 or 3.0e+01. `length` is under 2^20. */
bool bmz_parse_numeral(const char *text, size_t length, Numeral *numeral);

/* Fails unless the number is whole. One too large for 32 bits comes back as some other such number. */
bool bmz_numeral_whole(Numeral numeral, int64_t *value);

/* The nearest double. The numeral's text must still be there. */
double bmz_numeral_value(Numeral numeral);

/* A cell of a table: any number, `inf` or one of the usual words for NaN. Since 0 and inf are walls, a number
 * that is too small or too large for a double gives the nearest that is neither. */
bool bmz_parse_real(const char *text, size_t length, double *value);

/* The same, where a comma can only be a decimal one. False past LONGEST_NUMBER. */
bool bmz_parse_real_with_comma(const char *text, size_t length, double *value);

#endif
