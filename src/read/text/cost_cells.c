#include "read/text/cost_cells.h"

#include "read/costs.h"
#include "read/text/arrows.h"
#include "read/text/cells.h"
#include "read/text/roles.h"
#include "read/text/values.h"

typedef struct Filling {
    Text *text;
    Census census;
    bool seen[COST_AMBIGUOUS + 1];
} Filling;

static bmz_status fail_cell(const Text *text, bmz_cell at, Slice cell, const char *fault) {
    return FAIL_AT(text->error, text->lines.items[at.row].number, 0, "cell %s, '%.*s', %s",
                   name_of(text->maze->notation, at).text, (int)MIN(slice_size(cell), SHOWN_BYTES), cell.at,
                   fault);
}

static bmz_status read_cell(Filling *filling, bmz_cell at, Slice cell, double *cost) {
    const Text *text = filling->text;
    bmz_maze *maze = text->maze;
    const Symbol symbol = bmz_text_lone_symbol(text, cell);
    const Role role = entry_of(&filling->census, symbol)->role;
    const bool in_doubt =
        (maze->start_doubt.line || maze->target_doubt.line) && is_among(symbol, MARK_LETTERS);
    if (!mark_if_end(maze, role, at)) return FAIL_MEMORY(text->error);
    *cost = role == ROLE_WALL ? INFINITY : 1;
    if (role == ROLE_WALL || role == ROLE_START || role == ROLE_TARGET || role == ROLE_ARROW || in_doubt)
        return BMZ_OK;
    if (slice_size(cell) == 0)
        return fail_cell(text, at, cell,
                         maze->values.items ? "is empty; write inf for no value"
                                            : "is empty; write 0 or inf for a wall");
    const CostForm form = bmz_text_cost(cell, cost);
    filling->seen[form] = true;
    if (form == COST_NONE)
        return fail_cell(text, at, cell,
                         maze->values.items ? "is neither a number nor inf"
                                            : "is not a cost: that is a number, inf, # or a mark");
    if (form == COST_AMBIGUOUS)
        return fail_cell(text, at, cell, "is ambiguous: write it with a decimal point, or without its comma");
    if (filling->seen[COST_POINT] && filling->seen[COST_COMMA])
        return fail_cell(text, at, cell,
                         "is ambiguous: the table has both decimal points and decimal commas");
    if (*cost == 0) maze->wall_hint = ZERO_IS_A_WALL;
    const char *fault = bmz_cost_fault(maze, *cost);
    return fault ? fail_cell(text, at, cell, fault) : BMZ_OK;
}

static bmz_status fill_rows(Filling *filling, double *costs) {
    const Text *text = filling->text;
    for (bmz_cell at = {0, 0}; (size_t)at.row < text->lines.count; at.row++) {
        CellCursor cursor = bmz_text_cells(text, (size_t)at.row);
        Slice cell;
        for (at.col = 0; (size_t)at.col < text->cols && bmz_text_next_cell(&cursor, &cell); at.col++)
            TRY(read_cell(filling, at, cell, &costs[at.col]));
        TRY(bmz_maze_put_costs(text->maze, at.row, costs, text->reader->row.items, text->error));
    }
    return BMZ_OK;
}

bmz_status bmz_text_fill_costs(Text *text) {
    const bmz_allocator *allocator = &text->maze->allocator;
    Filling filling = {.text = text};
    TRY(bmz_text_roles_among_costs(text, &filling.census));
    if (!LIST_RESERVE(allocator, &text->reader->row, row_words(text->cols))) return FAIL_MEMORY(text->error);
    double *costs = allocate(allocator, text->cols * sizeof *costs);
    if (!costs) return FAIL_MEMORY(text->error);
    const bmz_status status = fill_rows(&filling, costs);
    bmz_release(allocator, costs);
    return status == BMZ_OK ? bmz_text_follow_arrows(text, &filling.census) : status;
}
