/* A route is up to three parts, in the order in which solve prints them: a length, moves, cells. */
#include "reading/claim.h"

#include "printing/messages.h"
#include "reading/words.h"
#include "system/list.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct claim_reader {
    cli_words words;
    const bmz_query *query;
    cli_compass compass;
    bool any_angle;
    cli_claim *claim;
    bmz_error *error;
    size_t moves_at, cells_at; /* the first word of each part; a word before the moves is the length */
    bool start_only;           /* the one cell is where the moves begin */
} claim_reader;

static bmz_status refuse(const claim_reader *reader, const char *at, const char *cause) {
    return bmz_cli_refuse_at(&reader->words, at, cause, reader->error);
}

static bool is_fraction(const cli_word *word) { return memchr(word->text, '.', word->size) != NULL; }

static bool stands_alone(const cli_words *words, size_t at) {
    return words->items[at].leads && (at + 1 == words->count || words->items[at + 1].leads);
}

static bmz_status add_cell(const claim_reader *reader, bmz_cell cell) {
    cli_claim *claim = reader->claim;
    bmz_cell *cells = with_room(claim->cells, claim->count, &claim->capacity, sizeof *cells);
    if (!cells) return bmz_cli_set_error(reader->error, BMZ_ERROR_MEMORY, "out of memory");
    claim->cells = cells;
    claim->cells[claim->count++] = cell;
    return BMZ_OK;
}

/* Reads the numbers of the cell that starts at that word. */
static bmz_status read_numbers(const claim_reader *reader, size_t at, double numbers[VOLUME_AXES]) {
    const cli_word *words = &reader->words.items[at];
    for (size_t i = 1; i < (size_t)axis_count(); i++)
        if (at + i == reader->words.count || words[i].leads)
            return refuse(reader, words->text,
                          bmz_cli_notation.volume
                              ? "a cell of a volume is three numbers, and here are fewer"
                              : "a cell is two numbers, ROW COL, and this one stands alone");
    for (int i = 0; i < axis_count(); i++) {
        numbers[i] =
            reader->any_angle ? strtod(words[i].text, NULL) : (double)strtoll(words[i].text, NULL, 10);
        if (!words[i].number || fabs(numbers[i]) > BMZ_MAX_SIDE)
            return refuse(reader, words[i].text, "this is no row or column of any maze");
        if (reader->any_angle ? fmod(numbers[i], 0.5) != 0 : is_fraction(&words[i]))
            return refuse(
                reader, words[i].text,
                reader->any_angle
                    ? "a bend is at whole numbers or halves"
                    : "this is no row or column of any maze; for bends at corners, give --moves any");
    }
    return BMZ_OK;
}

static bmz_status read_cell(const claim_reader *reader, size_t at) {
    double numbers[VOLUME_AXES] = {0};
    const bmz_status status = read_numbers(reader, at, numbers);
    if (status != BMZ_OK) return status;
    const cli_numbers written = {axis_count(),
                                 {(int32_t)numbers[0], (int32_t)numbers[1], (int32_t)numbers[2]}};
    const bmz_cell cell = bmz_cli_cell_of(written);
    if (bmz_cli_notation.volume && cell.row < 0 && !reader->claim->stray.count)
        reader->claim->stray = written;
    return add_cell(reader, cell);
}

static bmz_status read_cells(const claim_reader *reader) {
    bmz_status status = BMZ_OK;
    for (size_t at = reader->cells_at; at < reader->words.count && status == BMZ_OK;
         at += (size_t)axis_count())
        status = read_cell(reader, at);
    return status;
}

static bmz_status read_polyline(const claim_reader *reader) {
    cli_claim *claim = reader->claim;
    const cli_words *words = &reader->words;
    if (reader->moves_at < reader->cells_at)
        return refuse(reader, words->items[reader->moves_at].text,
                      "--moves any makes no steps; give the ends and the bends");
    if (reader->cells_at == words->count && !claim->is_lone_number)
        return refuse(reader, words->text, "this route has no ends");
    if (!(claim->polyline = calloc(words->count / 2 + 1, sizeof *claim->polyline)))
        return bmz_cli_set_error(reader->error, BMZ_ERROR_MEMORY, "out of memory");
    bmz_status status = BMZ_OK;
    for (size_t at = reader->cells_at; at < words->count && status == BMZ_OK; at += FLAT_AXES) {
        double numbers[VOLUME_AXES] = {0};
        status = read_numbers(reader, at, numbers);
        claim->polyline[claim->count++] =
            (bmz_position){numbers[bmz_cli_notation.xy] - bmz_cli_notation.base,
                           numbers[!bmz_cli_notation.xy] - bmz_cli_notation.base};
    }
    return status;
}

/* The keypad digit of a move, or 0. */
static int digit_of(char symbol, bool keypad) {
    static const char letters[] = "DLRUSWEN";
    const char *letter = strchr(letters, toupper((unsigned char)symbol));
    if (letter) return 2 + 2 * (int)((letter - letters) % 4);
    return keypad && symbol >= '1' && symbol <= '9' && symbol != '5' ? symbol - '0' : 0;
}

/* The keypad digit of a word that names one move, or 0. With four moves, NE is two of them. */
static int digit_named(const cli_word *word, bool keypad) {
    static const struct {
        const char *name;
        int digit;
    } names[] = {{"down", 2},      {"left", 4},      {"right", 6},     {"up", 8},
                 {"south", 2},     {"west", 4},      {"east", 6},      {"north", 8},
                 {"sw", 1},        {"se", 3},        {"nw", 7},        {"ne", 9},
                 {"southwest", 1}, {"southeast", 3}, {"northwest", 7}, {"northeast", 9}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (word->size == strlen(names[i].name) && strncasecmp(word->text, names[i].name, word->size) == 0)
            return keypad || word->size > 2 || names[i].digit % 2 == 0 ? names[i].digit : 0;
    return 0;
}

static bmz_status refuse_moves(const claim_reader *reader, const cli_word *word) {
    if (!reader->compass.spoiler)
        return refuse(reader, word->text,
                      "on hexagons a move is a keypad digit, for its change of row and column");
    char cause[128];
    snprintf(cause, sizeof cause, "letters cannot tell the moves of %s; give the cells",
             reader->compass.spoiler);
    return refuse(reader, word->text, cause);
}

/* Adds the cells that the moves visit or, where the cells are listed too, checks that the two agree. */
static bmz_status read_moves(const claim_reader *reader, bool listed) {
    const cli_claim *claim = reader->claim;
    const cli_compass *compass = &reader->compass;
    bmz_cell cell = claim->cells[0];
    size_t steps = 0;
    for (size_t at = reader->moves_at; at < reader->cells_at; at++) {
        const cli_word *word = &reader->words.items[at];
        const int named = digit_named(word, compass->keypad);
        if (compass->spoiler || (compass->digits_only && !word->number)) return refuse_moves(reader, word);
        for (const char *move = word->text, *end = move + (named ? 1 : word->size); move < end; move++) {
            int digit = named ? named : digit_of(*move, compass->keypad);
            if (!digit)
                return refuse(
                    reader, move,
                    "a move is D, R, U or L; N, E, S or W; or, with --moves 8, a keypad digit other than 5");
            /* So far off every map, further moves change no verdict. */
            if (abs(cell.row) > BMZ_MAX_SIDE || abs(cell.col) > BMZ_MAX_SIDE) return BMZ_OK;
            cell = cell_after(compass, cell, digit);
            steps++;
            if (!listed && add_cell(reader, cell) != BMZ_OK) return BMZ_ERROR_MEMORY;
            if (steps >= claim->count || claim->cells[steps].row != cell.row ||
                claim->cells[steps].col != cell.col)
                return refuse(reader, move, "this move does not agree with the cells that follow");
        }
    }
    if (steps == 0 || steps + 1 == claim->count) return BMZ_OK;
    return refuse(reader, reader->words.items[reader->cells_at].text,
                  "these cells go further than the moves");
}

static double tolerance_of(const cli_word *length) {
    const char *point = memchr(length->text, '.', length->size);
    if (!point) return 0;
    const size_t decimals = strspn(point + 1, "0123456789");
    const char *rest = point + 1 + decimals;
    const double exponent = rest < length->text + length->size ? strtod(rest + 1, NULL) : 0;
    return 0.5 * pow(10, fmin(exponent - (double)decimals, 0));
}

static bmz_status read_parts(const claim_reader *reader) {
    cli_claim *claim = reader->claim;
    const cli_word *first = reader->words.items;
    claim->has_length = reader->moves_at > 0;
    claim->is_lone_number = reader->words.count == 1 && first->number;
    if (claim->has_length || claim->is_lone_number) {
        claim->length = strtod(first->text, NULL);
        claim->tolerance = tolerance_of(first);
    }
    claim->no_path = claim->is_lone_number && claim->length == -1;
    if (reader->any_angle) return read_polyline(reader);
    if (claim->is_lone_number && (claim->has_length || reader->query->start_count > 1)) {
        if (claim->length != 0 || reader->query->start_count > 1) return BMZ_OK;
    } else if (claim->has_length && claim->length != 0 && reader->start_only &&
               reader->words.count == 1 + (size_t)axis_count()) {
        return refuse(reader, first->text, "this is a length with no moves");
    }
    bmz_status status = read_cells(reader);
    if (status != BMZ_OK) return status;
    bool listed = claim->count > 0 && !reader->start_only;
    if (claim->count == 0 && reader->query->start_count > 1)
        return bmz_cli_set_error(reader->error, BMZ_ERROR_INPUT,
                                 "moves need one start; give --from once, or cells");
    if (claim->count == 0) status = add_cell(reader, reader->query->starts[0]);
    return status == BMZ_OK ? read_moves(reader, listed) : status;
}

/* With a keypad, numbers are cells if they come in pairs, or cannot be moves. A lone pair is a cell only
 * if it is the start. */
static bool are_cells(const claim_reader *reader, size_t first) {
    const cli_word *items = reader->words.items;
    size_t count = reader->words.count - first;
    if (count == 0 || count % 2) return false;
    if (count == 2)
        return !is_fraction(&items[first]) &&
               strtoll(items[first].text, NULL, 10) == numbers_of(*reader->query->starts).at[0] &&
               strtoll(items[first + 1].text, NULL, 10) == numbers_of(*reader->query->starts).at[1];
    bool paired = true, all_moves = true;
    for (size_t i = 0; i < count; i++) {
        paired &= items[first + i].leads == (i % 2 == 0);
        all_moves &= items[first + i].size == 1 && digit_of(*items[first + i].text, true);
    }
    return paired || !all_moves;
}

/* Whether keypad digits begin with their length: it cannot be moves, or is the first of two groups. */
static bool digits_have_length(const cli_words *words) {
    size_t groups = 0;
    for (size_t at = 0; at < words->count; at++) groups += words->items[at].leads;
    return strspn(words->items->text, "12346789") < words->items->size ||
           (groups == 2 && stands_alone(words, 0)) || (words->count == 2 && words->items[1].size > 1);
}

static void find_parts(claim_reader *reader) {
    const cli_words *words = &reader->words;
    size_t letters_end = words->count, alone = 0;
    while (letters_end > 0 && words->items[letters_end - 1].number) letters_end--;
    while (alone < words->count && stands_alone(words, alone)) alone++;
    if (letters_end > 0) {
        reader->moves_at = words->items[0].number;
        reader->cells_at = letters_end;
    } else if (!reader->compass.keypad) {
        reader->moves_at = reader->cells_at = alone > 0;
    } else if (are_cells(reader, alone)) {
        reader->moves_at = alone > 0;
        reader->cells_at = alone;
    } else {
        reader->moves_at = digits_have_length(words);
        reader->cells_at = words->count;
    }
}

/* The value of a key of a JSON answer, or NULL. */
static const char *value_of(const char *text, const char *quoted_key) {
    const char *key = strstr(text, quoted_key);
    return key ? key + strlen(quoted_key) + strspn(key + strlen(quoted_key), " \t\r\n:") : NULL;
}

/* Adds the words of a number, a string or an array, if it is there. */
static bmz_status split_value(claim_reader *reader, const char *value) {
    if (!value) return BMZ_OK;
    const char *end = value;
    for (ptrdiff_t depth = 0; *end && (depth > 0 || (*end != ',' && *end != '}')); end++)
        depth += (*end == '[') - (*end == ']');
    if (!*end) return refuse(reader, end, "the JSON is cut short");
    return bmz_cli_split_words(&reader->words, value, end, reader->error);
}

static bmz_status read_json(claim_reader *reader) {
    const char *text = reader->words.text, *status = value_of(text, "\"status\"");
    const char *second = status ? value_of(status, "\"status\"") : NULL;
    if (second) return refuse(reader, second, "this is a second answer, and verify takes one");
    reader->claim->no_path = status && strncmp(status, "\"no_path\"", strlen("\"no_path\"")) == 0;
    if (reader->claim->no_path) return BMZ_OK;
    const char *path = value_of(text, "\"path\""), *moves = value_of(text, "\"directions\"");
    if (!path && !moves) return refuse(reader, text, "this JSON has neither a \"path\" nor \"directions\"");
    const char *length = value_of(text, "\"length\""), *cells = path ? path : value_of(text, "\"start\"");
    bmz_status split = split_value(reader, length);
    reader->moves_at = reader->words.count;
    if (split == BMZ_OK && length && (reader->moves_at != 1 || !reader->words.items->number))
        return refuse(reader, length, "the length is not a plain number");
    if (split == BMZ_OK) split = split_value(reader, moves);
    reader->cells_at = reader->words.count;
    if (split == BMZ_OK) split = split_value(reader, cells);
    reader->start_only = !path && cells;
    return split == BMZ_OK ? read_parts(reader) : split;
}

static bmz_status read_text(claim_reader *reader) {
    const char *text = reader->words.text;
    if (text[strspn(text, " \t\r\n")] == '{') return read_json(reader);
    bmz_status status = bmz_cli_split_words(&reader->words, text, text + strlen(text), reader->error);
    if (status != BMZ_OK) return status;
    if (reader->words.count == 0)
        return bmz_cli_set_error(reader->error, BMZ_ERROR_INPUT,
                                 "there is no route here: give cells, moves, a length or -1");
    find_parts(reader);
    return read_parts(reader);
}

bmz_status bmz_cli_read_claim(const char *path, const bmz_query *query, const cli_compass *compass,
                              cli_claim *claim, bmz_error *error) {
    *claim = (cli_claim){0};
    claim_reader reader = {.query = query,
                           .compass = compass ? *compass : (cli_compass){0},
                           .any_angle = !compass,
                           .claim = claim,
                           .error = error};
    bmz_status status = bmz_cli_load_words(path, &reader.words, error);
    if (status == BMZ_OK) status = read_text(&reader);
    bmz_cli_free_words(&reader.words);
    return status;
}
