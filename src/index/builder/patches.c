/* Writing patches on sheets, and entering those. */
#include "index/builder/stages.h"

/* Writes the doors that the merged entries come by, and their vias. The sheet must have room. */
static void keep_used_doors(Worker *worker, Sheet *sheet) {
    const size_t first = sheet->doors.count;
    for (size_t i = 0; i < worker->places.count; i++) {
        uint32_t *number = &worker->numbers[worker->places.items[i]];
        if (!*number) {
            sheet->doors.items[sheet->doors.count++] = worker->doors.items[worker->places.items[i]];
            *number = (uint32_t)(sheet->doors.count - first);
        }
        sheet->vias.items[sheet->vias.count++] = (uint8_t)(*number - 1);
    }
    memset(worker->numbers, 0, worker->doors.count * sizeof *worker->numbers);
}

/* Its numbers are its counts of doors and of entries. */
bool bmz_write_patch(const Build *build, Worker *worker, Sheet *sheet, Merge *merge, size_t most_entries) {
    const size_t first_door = sheet->doors.count, first_entry = sheet->entries.count;
    if (!LIST_RESERVE(build->allocator, &sheet->doors, first_door + worker->doors.count + 1)) return false;
    bool is_merged = most_entries > 0 && worker->doors.count > 1;
    if (is_merged) {
        worker->places.count = 0;
        if (!merge(build, worker, sheet) ||
            !LIST_RESERVE(build->allocator, &sheet->vias, sheet->entries.count))
            return false;
        keep_used_doors(worker, sheet);
        is_merged = sheet->entries.count - first_entry <= most_entries &&
                    sheet->doors.count - first_door <= MOST_MERGED_DOORS;
    }
    if (!is_merged) {
        sheet->entries.count = sheet->vias.count = first_entry;
        sheet->doors.count = first_door;
        for (size_t i = 0; i < worker->doors.count; i++)
            sheet->doors.items[sheet->doors.count++] = worker->doors.items[i];
    }
    return LIST_APPEND(build->allocator, &sheet->numbers,
                       ((uint32_t[]){(uint32_t)(sheet->doors.count - first_door),
                                     (uint32_t)(sheet->entries.count - first_entry)}),
                       2);
}

/* The last of the build's patches is where the next begins. */
bool bmz_enter_patches(Build *build) {
    for (const Sheet *sheet = build->sheets; sheet != build->sheets + build->sheet_count; sheet++) {
        if (!check_lengths_of(build, &sheet->entries) ||
            !EXTEND(build, &build->merged, sheet->entries.items, sheet->entries.count) ||
            !EXTEND(build, &build->vias, sheet->vias.items, sheet->vias.count) ||
            !EXTEND(build, &build->doors, sheet->doors.items, sheet->doors.count))
            return false;
        for (size_t i = 0; i < sheet->numbers.count; i += 2) {
            const Patch last = build->patches.items[build->patches.count - 1];
            if (!EXTEND(build, &build->patches,
                        (&(Patch){last.first_door + sheet->numbers.items[i],
                                  last.first_merged + sheet->numbers.items[i + 1]}),
                        1))
                return false;
        }
    }
    return true;
}
