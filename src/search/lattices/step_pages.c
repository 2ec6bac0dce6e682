#include "search/lattices/step_pages.h"

#include "search/lattices/ways.h"

/* From one search to the next: 18 MB. One search may need more. */
enum { MOST_KEPT = 1 << 16 };

bool bmz_step_pages_begin(StepPages *pages, const Problem *problem) {
    if (is_new_edition(&pages->edition, problem) || pages->list.count > MOST_KEPT) {
        for (size_t i = 1; i < pages->list.count; i++) pages->directory[pages->list.items[i].number] = 0;
        pages->list.count = 0;
    }
    pages->list.count = MAX(pages->list.count, 1);
    if (!pages->directory)
        pages->directory =
            bmz_allocate_zeroed(&problem->grid->allocator, page_directory_size(problem->lattice));
    return pages->directory != NULL;
}

uint32_t bmz_find_step_page(StepPages *pages, const Problem *problem, const Table *table, uint32_t number,
                            bmz_cell corner) {
    if (pages->directory[number]) return pages->directory[number];
    StepPage *page = &pages->list.items[pages->list.count];
    StepBytes bytes[MOST_GROUPS];
    page->number = number;
    page->irregular = bmz_find_steps(problem, table, corner,
                                     heading_of_state(problem->lattice, (uint64_t)number * 64), bytes);
    for (int place = 0; place < 64; place++) page->steps[place] = bytes[0][place];
    for (int group = 1; group < groups_of(table); group++)
        for (int place = 0; place < 64; place++)
            page->steps[place] |= (uint32_t)bytes[group][place] << 8 * group;
    return pages->directory[number] = (uint32_t)pages->list.count++;
}
