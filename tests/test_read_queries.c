/* Lists of queries: the same query however it is written, and bad lines that spoil no others. */
#include "support/allocator.h"
#include "support/random.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

#define SCENARIO "0\tmaps/a b.map\t50\t30\t2\t1\t4\t3\t"

static bmz_grid *grid;

static bmz_query_reader *open_text(const char *text) {
    const bmz_source source = {.size = sizeof source, .data = text, .data_size = strlen(text)};
    bmz_query_reader *reader;
    assert_ok(bmz_query_reader_create(&source, grid, &reader, NULL));
    return reader;
}

/* Every good query here is from 1,2 to 3,4. */
static bmz_listed_query expect_query(bmz_query_reader *reader) {
    bmz_listed_query query = {.size = sizeof query};
    assert_ok(bmz_query_reader_next(reader, &query, NULL));
    assert_cell_equal(query.start, ((bmz_cell){1, 2}));
    assert_cell_equal(query.target, ((bmz_cell){3, 4}));
    return query;
}

static void expect_error(bmz_query_reader *reader, bmz_status status, uint64_t line, const char *cause) {
    bmz_listed_query query = {.size = sizeof query};
    bmz_error error;
    assert_int_equal(bmz_query_reader_next(reader, &query, &error), status);
    check_error(&error, status);
    assert_contains(error.message, cause);
    assert_int_equal(error.line, line);
}

static void expect_end(bmz_query_reader *reader) {
    bmz_listed_query query = {.size = sizeof query};
    assert_int_equal(bmz_query_reader_next(reader, &query, NULL), BMZ_END);
    bmz_query_reader_destroy(reader);
}

TEST(one_query_in_every_dress) {
    static const char *const texts[] = {
        "1 2 3 4",
        "\xef\xbb\xbf\"1\";\"2\";\"3\";\"4\"\r\n;;;\r\n",
        "[\r  [(1, 2), (3, 4)], # home\r]\r",
        "1.0\t+2\t3.000000000000000000e+00\t40e-1\n",
        "Queries for a map of 50 x 30\n\n1 2 3 4\n",
        "My list\nr1,c1,r2,c2\n1,2,3,4\n",
        "name,start_row,start_col,goal_row,goal_col\n\"far, far #1\",1,2,3,4\n",
        ",sx,sy,end_time,gx,gy,\n0,2,1,,4,3,\n",
        "row;goal row;goal col;start row;start col;cost\n9;3;4;1;2;1,5\n",
        "x1,y1,x2,y2,c\n2,1,4,3,9\n",
        "# id x1 y1  x2 y2\n7 2 1 4  3\n",
        "start row start col goal row goal col\n1 2 3 4\n",
        "x1,y1,x2,y2\n2,1,4,3\n",
        "# sx sy gx gy\n2 1 4 3\n",
        "startX,goalX,startY,goalY\n2,4,1,3\n",
        "Goal row;Goal col;Start row;Start col\n3;4;1;2\n",
        ("version 1.0\r\n\r\n" SCENARIO "2.83\r\n"),
        "0 a.map 50 30 2 1 4 3 2.83\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        bmz_query_reader *reader = open_text(texts[i]);
        expect_query(reader);
        expect_end(reader);
    }
}

TEST(an_exponent_does_not_widen_the_tolerance_of_zero) {
    bmz_query_reader *reader = open_text("version 1\n" SCENARIO "0e82712\n");
    const bmz_listed_query query = expect_query(reader);
    assert_true(query.length == 0 && fabs(query.tolerance - 1e-5) < 1e-15);
    expect_end(reader);
}

TEST(a_bad_line_spoils_no_other) {
    static const char *const faults[][2] = {
        {"1 2 3", "3 fields"},
        {"#N/A,2,3,4", "'#N/A'"},
        {"1 2 3 4 5", "5 fields"},
        {"1 2 3.5 4", "'3.5'"},
        {"l 2 3 4", "'l'"},
        {"1 2 3 1e99", "too large"},
        {"1 2 3 4294967300", "too large"},
        {"1 2 3 4.00000000000000000001", "whole"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        char text[200];
        snprintf(text, sizeof text, "%s\r\n1 2 3 4\r\n%s\r\n1 2 3 4\r\n", faults[i][0], faults[i][0]);
        bmz_query_reader *reader = open_text(text);
        for (uint64_t line = 1; line < 4; line += 2) {
            expect_error(reader, BMZ_ERROR_INPUT, line, faults[i][1]);
            assert_int_equal(expect_query(reader).line, line + 1);
        }
        expect_end(reader);
    }
}

TEST(a_fault_of_the_whole_list_comes_once) {
    static const char *const faults[][2] = {
        {"version 1\n0 a 30 50 2 1 4 3 1\n" SCENARIO "1\n", "another size of map"},
        {"\nversion 2\n" SCENARIO "1\n", "version"},
        {"\n# cells are x,y\n2 1 4 3\n", "x,y order"},
        {"\nhello\n", "no query"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        bmz_query_reader *reader = open_text(faults[i][0]);
        expect_error(reader, BMZ_ERROR_ARGUMENT, 2, faults[i][1]);
        expect_end(reader);
    }
}

TEST(a_published_length_is_as_exact_as_its_digits) {
    static const double expected[][2] = {{244.95, 0.01}, {2.82842712, 1e-8}, {120, 1e-3}};
    bmz_query_reader *reader =
        open_text("version 1\n" SCENARIO "244.95\n" SCENARIO "2.82842712\n" SCENARIO "120\n" SCENARIO "-1\n");
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        const bmz_listed_query query = expect_query(reader);
        assert_true(fabs(query.length - expected[i][0]) < 1e-12);
        assert_true(fabs(query.tolerance - expected[i][1]) < 1e-12);
    }
    expect_error(reader, BMZ_ERROR_INPUT, 5, "not a length");
    expect_end(reader);
    reader = open_text("1 2 3 4");
    assert_true(expect_query(reader).length == -1);
    expect_end(reader);
}

static bool ready_after(bmz_query_reader *reader, int descriptor, const char *text) {
    assert_int_equal(write(descriptor, text, (unsigned)strlen(text)), strlen(text));
    return bmz_query_reader_ready(reader);
}

TEST(ready_takes_a_whole_line) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const bmz_source source = {.size = sizeof source, .descriptor = ends[0]};
    bmz_query_reader *reader;
    assert_ok(bmz_query_reader_create(&source, grid, &reader, NULL));
    assert_false(ready_after(reader, ends[1], "# soon\n\n1 2 3 4"));
    assert_true(ready_after(reader, ends[1], "\r"));
    assert_int_equal(expect_query(reader).line, 3);
    assert_false(ready_after(reader, ends[1], "\n1 2 3 4"));
    close(ends[1]);
    assert_true(bmz_query_reader_ready(reader));
    assert_int_equal(expect_query(reader).line, 4);
    expect_end(reader);
    close(ends[0]);
}

TEST(a_long_line_takes_no_more_memory) {
    enum { LENGTH = 1 << 23 };
    char *text = zeroed(LENGTH + 16, 1);
    memset(text, '[', LENGTH);
    sprintf(text + LENGTH, "\n1 2 3 4\n");
    Ledger ledger = {0};
    const bmz_allocator allocator = ledger_allocator(&ledger);
    const bmz_grid_options options = {.size = sizeof options, .allocator = &allocator};
    const bmz_source source = {.size = sizeof source, .data = text, .data_size = strlen(text)};
    bmz_grid *counted;
    bmz_query_reader *reader;
    assert_ok(bmz_grid_create(5, 5, &options, &counted, NULL));
    assert_ok(bmz_query_reader_create(&source, counted, &reader, NULL));
    expect_error(reader, BMZ_ERROR_INPUT, 1, "too long");
    assert_int_equal(expect_query(reader).line, 2);
    expect_end(reader);
    assert_true(ledger.bytes < LENGTH / 8);
    bmz_grid_destroy(counted);
    free(text);
}

static bmz_status read_a_list(const bmz_allocator *allocator, void *text, bmz_error *error) {
    const bmz_grid_options options = {.size = sizeof options, .allocator = allocator};
    const bmz_source source = {.size = sizeof source, .data = text, .data_size = strlen(text)};
    bmz_grid *own = NULL;
    bmz_query_reader *reader = NULL;
    bmz_listed_query query = {.size = sizeof query};
    bmz_status status = bmz_grid_create(5, 5, &options, &own, error);
    if (status == BMZ_OK) status = bmz_query_reader_create(&source, own, &reader, error);
    if (status == BMZ_OK) status = bmz_query_reader_next(reader, &query, error);
    if (status == BMZ_OK) assert_int_equal(query.target.col, 4);
    bmz_query_reader_destroy(reader);
    bmz_grid_destroy(own);
    return status;
}

TEST(every_allocation_may_fail) {
    char text[] = "1 2 3 4";
    fail_each_allocation(read_a_list, text);
}

TEST(a_line_must_have_the_columns_of_its_headings) {
    bmz_query_reader *reader = open_text("id,r1,c1,r2,c2\n0,1,2,3,4\n1,2,3,4\n2,1,,3,4\n3,1,2,3,4\n");
    expect_query(reader);
    expect_error(reader, BMZ_ERROR_INPUT, 3, "5 columns");
    expect_error(reader, BMZ_ERROR_INPUT, 4, "not a whole number");
    expect_query(reader);
    expect_end(reader);
}

TEST(lengths_are_rounded_correctly) {
    Random random = {3};
    for (int i = 0; i < 2000; i++) {
        const double length =
            ldexp(1 + random_below(&random, 1 << 30) / 0x1p30 / 3, random_between(&random, -90, 90));
        char text[1024];
        snprintf(text, sizeof text, "version 1\n" SCENARIO "%.*e\n", i % 2 ? 18 : 900, length);
        bmz_query_reader *reader = open_text(text);
        assert_true(expect_query(reader).length == length);
        expect_end(reader);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_query_in_every_dress),
        cmocka_unit_test(a_bad_line_spoils_no_other),
        cmocka_unit_test(an_exponent_does_not_widen_the_tolerance_of_zero),
        cmocka_unit_test(a_fault_of_the_whole_list_comes_once),
        cmocka_unit_test(a_published_length_is_as_exact_as_its_digits),
        cmocka_unit_test(a_line_must_have_the_columns_of_its_headings),
        cmocka_unit_test(lengths_are_rounded_correctly),
        cmocka_unit_test(ready_takes_a_whole_line),
        cmocka_unit_test(a_long_line_takes_no_more_memory),
        cmocka_unit_test(every_allocation_may_fail),
    };
    if (bmz_grid_create(30, 50, NULL, &grid, NULL) != BMZ_OK) return EXIT_FAILURE;
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    bmz_grid_destroy(grid);
    return failures;
}
