#include "read/text/census.h"

#include "read/text/cells.h"
#include "read/text/values.h"

static bmz_status fail_not_a_cell(const Text *text, Slice cell, uint64_t line) {
    const int shown = (int)MIN(slice_size(cell), SHOWN_BYTES);
    double cost;
    if (bmz_text_cost(cell, &cost) != COST_NONE)
        return FAIL_AT(text->error, line, 0,
                       "'%.*s' is not a number from 0 to 9: give --costs if the cells are costs, or --walls "
                       "%.*s if it is the wall; that takes a list too",
                       shown, cell.at, shown, cell.at);
    return FAIL_AT(text->error, line, 0,
                   "'%.*s' is not a cell: that is one character, a number from 0 to 9, true or false", shown,
                   cell.at);
}

bmz_status bmz_text_take_census(const Text *text, Census *census) {
    for (size_t row = 0; row < text->lines.count; row++) {
        const uint64_t line = text->lines.items[row].number;
        CellCursor cursor = bmz_text_cells(text, row);
        for (Slice cell; bmz_text_next_cell(&cursor, &cell);) {
            const Symbol symbol = bmz_text_lone_symbol(text, cell);
            if (symbol == NO_SYMBOL && !text->reader->options.costs) return fail_not_a_cell(text, cell, line);
            if (symbol == NO_SYMBOL) continue;
            entry_of(census, symbol)->repeats = true;
            if (has(census, symbol)) continue;
            if (census->count == MOST_SYMBOLS)
                return FAIL_AT(text->error, line, 0, "this is not a maze: it has over %d symbols",
                               MOST_SYMBOLS);
            census->slots[slot_of(census, symbol)] = (uint16_t)++census->count;
            Entry *entry = &census->entries[census->count];
            *entry = (Entry){symbol, ROLE_UNKNOWN, line, false, {(char)symbol}};
            if (symbol >= 0x80) memcpy(entry->name, cell.at, MIN(slice_size(cell), 4));
        }
    }
    return BMZ_OK;
}

Names bmz_text_names_of(const Census *census, Role role) {
    Names names = {0};
    for (const Entry *entry = census->entries + 1; entry <= census->entries + census->count; entry++) {
        if (entry->role != role) continue;
        if (names.count == 0) names.line = entry->line;
        if (names.count++ < SHOWN_SYMBOLS)
            memcpy(names.text + strlen(names.text), entry->name, sizeof entry->name);
    }
    return names;
}
