/* The trace of the queue search, and routes drawn in characters. */
#include "support/reference.h"

#include <bitmaze/draw.h>

typedef struct Case {
    Model model;
    bmz_cell start, target;
    bmz_query query;
    bmz_grid *grid;
    bmz_solver *solver;
    Field field;
    bmz_route route;
    bmz_trace trace;
    bool found;
} Case;

static void begin_case(Case *c, Random *random, int round) {
    const int32_t rows = random_between(random, 3, 70), cols = random_between(random, 3, 70);
    *c = (Case){.model = model_generate(random, (MapKind)(round % MAP_KIND_COUNT), rows, cols)};
    c->start = model_any_floor(&c->model, random);
    c->target = model_any_floor(&c->model, random);
    c->query = pair_query(&c->start, &c->target, 0);
    c->grid = model_to_grid(&c->model);
    c->solver = make_solver(c->grid, BMZ_METHOD_QUEUE);
    const Field field = reference_field(&c->model, &c->start, 1);
    c->field = field;
    c->found = field.distance[model_index(&c->model, c->target)] >= 0;
    bmz_route route = {.size = sizeof route};
    bmz_trace trace = {.size = sizeof trace};
    const bmz_status status = bmz_explain(c->solver, &c->query, &route, &trace, NULL);
    assert_int_equal(status, c->found ? BMZ_OK : BMZ_NO_PATH);
    c->route = route;
    c->trace = trace;
}

static void end_case(Case *c) {
    field_free(&c->field);
    bmz_solver_destroy(c->solver);
    bmz_grid_destroy(c->grid);
    model_free(&c->model);
}

TEST(the_trace_is_the_reference_queue) {
    Random random = {7};
    for (int round = 0; round < rounds(400); round++) {
        Case c;
        begin_case(&c, &random, round);
        assert_int_equal(c.trace.layer_starts[0], 0);
        for (size_t layer = 0; layer < c.trace.layer_count; layer++) {
            assert_true(c.trace.layer_starts[layer] < c.trace.layer_starts[layer + 1]);
            for (uint64_t i = c.trace.layer_starts[layer]; i < c.trace.layer_starts[layer + 1]; i++) {
                assert_int_equal(c.field.order[model_index(&c.model, c.trace.queue[i])], i);
                assert_int_equal(c.field.distance[model_index(&c.model, c.trace.queue[i])], layer);
            }
        }
        size_t reached = 0;
        for (size_t i = 0; i < model_size(&c.model); i++) reached += c.field.distance[i] >= 0;
        if (c.found) {
            assert_cell_equal(c.trace.queue[c.trace.taken - 1], c.target);
            check_path(&c.model, &c.route);
            for (size_t i = 1; i <= c.route.steps; i++)
                assert_cell_equal(c.field.parent[model_index(&c.model, c.route.path[i])],
                                  c.route.path[i - 1]);
        } else {
            assert_int_equal(c.trace.taken, reached);
            assert_int_equal(c.trace.layer_starts[c.trace.layer_count], reached);
        }
        end_case(&c);
    }
}

typedef struct Page {
    size_t count;
    char text[8192];
} Page;

static bool write_page(void *context, const void *bytes, size_t count) {
    Page *page = context;
    assert_true(page->count + count < sizeof page->text);
    memcpy(page->text + page->count, bytes, count);
    page->count += count;
    return true;
}

static Page page_of(const Case *c, uint32_t width, uint32_t height) {
    Page page = {0};
    const bmz_canvas canvas = {.size = sizeof canvas,
                               .format = BMZ_DRAW_TEXT,
                               .write = write_page,
                               .context = &page,
                               .width = width,
                               .height = height};
    assert_ok(bmz_draw_route(c->solver, &c->query, &c->route, &canvas, NULL));
    return page;
}

static char *symbol_at(Page *page, bmz_cell cell) {
    return &page->text[(size_t)cell.row * (strcspn(page->text, "\n") + 1) + (size_t)cell.col];
}

TEST(plain_text_is_the_maze_with_its_route_or_its_reach) {
    Random random = {8};
    for (int round = 0; round < rounds(200); round++) {
        Case c;
        begin_case(&c, &random, round);
        Page expected = {0};
        for (size_t i = 0; i < model_size(&c.model); i++) {
            write_page(&expected,
                       c.model.walls[i]                       ? "#"
                       : !c.found && c.field.distance[i] >= 0 ? "o"
                                                              : ".",
                       1);
            if (model_cell(&c.model, i).col == c.model.cols - 1) write_page(&expected, "\n", 1);
        }
        for (size_t i = 0; c.found && i <= c.route.steps; i++) *symbol_at(&expected, c.route.path[i]) = '*';
        *symbol_at(&expected, c.target) = 'T';
        *symbol_at(&expected, c.start) = 'S';
        const Page page = page_of(&c, 0, 0);
        assert_string_equal(page.text, expected.text);
        end_case(&c);
    }
}

static bool route_joins_target(Page *page, size_t at, size_t stride) {
    if (at >= page->count || !strchr("ST*", page->text[at])) return false;
    if (page->text[at] == 'T') return true;
    page->text[at] = '.';
    return route_joins_target(page, at + 1, stride) || route_joins_target(page, at - 1, stride) ||
           route_joins_target(page, at + stride, stride) || route_joins_target(page, at - stride, stride);
}

TEST(scaled_text_fits_and_keeps_its_route) {
    Random random = {9};
    for (int round = 0; round < rounds(200); round++) {
        Case c;
        begin_case(&c, &random, round);
        const uint32_t width = (uint32_t)random_between(&random, 10, 40), height = 12;
        Page page = page_of(&c, width, height);
        const size_t stride = strcspn(page.text, "\n") + 1;
        assert_in_range(stride - 1, 1, width);
        assert_in_range(page.count / stride, 1, height);
        assert_contains(page.text, "S");
        if (c.found && c.route.steps > 0)
            assert_true(route_joins_target(&page, strcspn(page.text, "S"), stride));
        end_case(&c);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_trace_is_the_reference_queue),
        cmocka_unit_test(plain_text_is_the_maze_with_its_route_or_its_reach),
        cmocka_unit_test(scaled_text_fits_and_keeps_its_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
