#include "read/text/arrows.h"

#include "read/text/cells.h"
#include "read/text/values.h"

uint32_t bmz_text_arrow_exit(const Text *text, Symbol symbol) {
    /* In ASCII, and as plain and as heavy arrows; in the order of the exits. */
    static const Symbol arrows[][4] = {
        {'v', '>', '^', '<'}, {0x2193, 0x2192, 0x2191, 0x2190}, {0x2b07, 0x27a1, 0x2b06, 0x2b05}};
    for (size_t kind = 0; text->reader->options.one_way && kind < COUNT_OF(arrows); kind++)
        for (int way = 0; way < 4; way++)
            if (arrows[kind][way] == symbol) return BMZ_EXIT_DOWN << way;
    return 0;
}

void bmz_text_admit_arrows(const Text *text, Census *census) {
    for (Entry *entry = census->entries + 1; entry <= census->entries + census->count; entry++)
        if (entry->role == ROLE_UNKNOWN && bmz_text_arrow_exit(text, entry->symbol)) entry->role = ROLE_ARROW;
}

bmz_status bmz_text_follow_arrows(const Text *text, Census *census) {
    if (!bmz_text_names_of(census, ROLE_ARROW).count) return BMZ_OK;
    for (bmz_cell at = {0, 0}; (size_t)at.row < text->lines.count; at.row++) {
        CellCursor cursor = bmz_text_cells(text, (size_t)at.row);
        Slice cell;
        for (at.col = 0; (size_t)at.col < text->cols && bmz_text_next_cell(&cursor, &cell); at.col++) {
            const Symbol symbol = bmz_text_symbol(cell);
            if (entry_of(census, symbol)->role == ROLE_ARROW)
                TRY(bmz_grid_set_exits(text->maze->grid, at, bmz_text_arrow_exit(text, symbol), text->error));
        }
    }
    return BMZ_OK;
}
