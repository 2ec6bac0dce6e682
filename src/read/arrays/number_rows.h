/* Turns rows of numbers into a maze, by the rules of a table in text. Every format of this folder ends here.
 */
#ifndef BMZ_READ_ARRAYS_NUMBER_ROWS_H
#define BMZ_READ_ARRAYS_NUMBER_ROWS_H

#include "read/reader.h"
#include "read/wall_numbers.h"

/* What a file's header says. */
typedef struct ArrayForm {
    const char *format;
    int64_t levels, rows, cols; /* a flat array has 0 levels */
    int precision; /* as bmz_sample_precision gives it; the numbers that options name are rounded to it */
    bool has_no_data;
    double no_data;
    bool may_be_drawn; /* `--walls dark` would read it as a picture */
} ArrayForm;

typedef struct NumberRows {
    double *numbers; /* the next row, for the format to fill */
    uint64_t line;   /* on which that row starts, for the format to set if it has lines */
    int32_t row;
    bmz_reader *reader;
    bmz_maze *maze;
    ArrayForm form;
    WallNumbers walls;
    double no_data_as_float; /* GDAL writes -9999.9 in a header, and -9999.900390625 in the cells */
    double start, target;    /* NaN where no mark is named */
    bool names_numbers;      /* walls, marks or no data */
    bool saw_no_data, saw_named_wall, saw_zero, saw_one;
} NumberRows;

/* A format's own part: it fills `numbers` and calls bmz_put_number_row, once for each row. */
typedef bmz_status (*RowSource)(void *context, NumberRows *rows, bmz_error *error);

/* With costs, the first row takes memory for all. So the caller makes sure that the file can hold them. */
bmz_status bmz_read_number_rows(bmz_reader *reader, bmz_maze *maze, ArrayForm form, RowSource source,
                                void *context, bmz_error *error);

bmz_status bmz_put_number_row(NumberRows *rows, bmz_error *error);

#endif
