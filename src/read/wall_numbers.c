#include "read/wall_numbers.h"

#include "read/numeral.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char SEPARATORS[] = ", ";

static int compare(const void *first, const void *second) {
    const double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

bool bmz_list_wall_numbers(const bmz_allocator *allocator, const char *list, WallNumbers *numbers) {
    while (*(list += strspn(list, SEPARATORS))) {
        const size_t length = strcspn(list, SEPARATORS);
        double value;
        if (length > LONGEST_NUMBER || !bmz_parse_real(list, length, &value))
            numbers->has_other = true;
        else if (isnan(value))
            numbers->has_nan = true;
        else if (!LIST_PUSH(allocator, &numbers->sorted, value))
            return false;
        list += length;
    }
    if (numbers->sorted.count > 1)
        qsort(numbers->sorted.items, numbers->sorted.count, sizeof(double), compare);
    return true;
}

bool bmz_is_wall_number(const WallNumbers *numbers, double value) {
    if (isnan(value)) return numbers->has_nan;
    return numbers->sorted.count > 0 &&
           bsearch(&value, numbers->sorted.items, numbers->sorted.count, sizeof value, compare);
}
