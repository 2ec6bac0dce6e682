#include "mazes.h"

#include "race.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SEED = 1, ROOM = 16, FENCES = 500, CLEARING = 8 };

typedef struct {
    size_t side;
    char *text; /* the rows, each with its newline */
    uint64_t random;
} Canvas;

static char *at(const Canvas *canvas, size_t row, size_t col) {
    return canvas->text + row * (canvas->side + 1) + col;
}

static size_t below(Canvas *canvas, size_t bound) { return random_below(&canvas->random, bound); }

static void fill_row(const Canvas *canvas, size_t row, char symbol) {
    memset(at(canvas, row, 0), symbol, canvas->side);
}

static void scatter(Canvas *canvas, size_t percent) {
    for (size_t row = 0; row < canvas->side; row++)
        for (size_t col = 0; col < canvas->side; col++)
            if (below(canvas, 100) < percent) *at(canvas, row, col) = '#';
}

static void draw_noise(Canvas *canvas) { scatter(canvas, 25); }

static void draw_dense(Canvas *canvas) { scatter(canvas, 35); }

static void draw_sealed(Canvas *canvas) {
    draw_noise(canvas);
    fill_row(canvas, canvas->side / 2, '#');
}

static void draw_fences(Canvas *canvas) {
    const size_t length = canvas->side / 12;
    for (int fence = 0; fence < FENCES; fence++) {
        const size_t line = below(canvas, canvas->side), from = below(canvas, canvas->side - length);
        for (size_t i = from; i < from + length; i++)
            *(fence % 2 ? at(canvas, line, i) : at(canvas, i, line)) = '#';
    }
}

static void draw_rooms(Canvas *canvas) {
    const size_t side = canvas->side;
    for (size_t line = ROOM - 1; line + 1 < side; line += ROOM)
        for (size_t from = 0; from < side; from += ROOM) {
            const size_t span = side - from < ROOM ? side - from : ROOM;
            const size_t door_down = below(canvas, span > 1 ? span - 1 : 1);
            const size_t door_right = below(canvas, span > 1 ? span - 1 : 1);
            for (size_t i = 0; i < span; i++) {
                if (i != door_down) *at(canvas, line, from + i) = '#';
                if (i != door_right) *at(canvas, from + i, line) = '#';
            }
        }
}

/* Depth-first carving. While it runs, a carved cell holds the direction that entered it. */
static void draw_perfect(Canvas *canvas) {
    static const size_t d_row[4] = {1, 0, SIZE_MAX, 0}, d_col[4] = {0, 1, 0, SIZE_MAX};
    for (size_t row = 0; row < canvas->side; row++) fill_row(canvas, row, '#');
    size_t row = 0, col = 0;
    *at(canvas, 0, 0) = '.';
    for (;;) {
        unsigned char choices[4] = {0};
        size_t count = 0;
        for (unsigned char d = 0; d < 4; d++) {
            const size_t r = row + 2 * d_row[d], c = col + 2 * d_col[d];
            if (r < canvas->side && c < canvas->side && *at(canvas, r, c) == '#') choices[count++] = d;
        }
        if (count > 0) {
            const unsigned char d = choices[below(canvas, count)];
            *at(canvas, row + d_row[d], col + d_col[d]) = '.';
            row += 2 * d_row[d], col += 2 * d_col[d];
            *at(canvas, row, col) = (char)d;
        } else if (row == 0 && col == 0) {
            return;
        } else {
            const unsigned char d = (unsigned char)*at(canvas, row, col);
            *at(canvas, row, col) = '.';
            row -= 2 * d_row[d], col -= 2 * d_col[d];
        }
    }
}

static void draw_snake(Canvas *canvas) {
    for (size_t row = 1; row < canvas->side; row += 2) {
        fill_row(canvas, row, '#');
        *at(canvas, row, row % 4 == 1 ? canvas->side - 1 : 0) = '.';
    }
}

typedef struct {
    const char *name;
    void (*draw)(Canvas *);
    bool clear_ends;  /* so that chance does not wall them in */
    bool ends_inside; /* rather than in the corners, so that the route needs detours */
} Kind;

static const Kind kinds[MAZE_KINDS] = {
    [MAZE_OPEN] = {"open", NULL, false, false},               /* no walls */
    [MAZE_NOISE] = {"noise", draw_noise, true, false},        /* a quarter of the cells are walls */
    [MAZE_ROOMS] = {"rooms", draw_rooms, false, false},       /* 16 x 16 rooms with doors */
    [MAZE_DENSE] = {"dense", draw_dense, true, true},         /* 35 % walls */
    [MAZE_FENCES] = {"fences", draw_fences, true, true},      /* long walls scattered over open ground */
    [MAZE_SEALED] = {"sealed", draw_sealed, true, false},     /* noise, cut in two by a wall */
    [MAZE_PERFECT] = {"perfect", draw_perfect, false, false}, /* one-cell corridors, no loops */
    [MAZE_SNAKE] = {"snake", draw_snake, false, false},       /* one corridor through every other row */
};

static void clear_around(const Canvas *canvas, size_t row, size_t col) {
    for (size_t r = row - CLEARING; r != row + CLEARING + 1; r++)
        for (size_t c = col - CLEARING; c != col + CLEARING + 1; c++)
            if (r < canvas->side && c < canvas->side) *at(canvas, r, c) = '.';
}

static Canvas draw_maze(const Kind *kind, size_t side) {
    Canvas canvas = {side, bmz_bench_must(malloc(side * (side + 1)), kind->name), SEED};
    for (size_t row = 0; row < side; row++) {
        fill_row(&canvas, row, '.');
        *at(&canvas, row, side) = '\n';
    }
    if (kind->draw) kind->draw(&canvas);
    const size_t row = kind->ends_inside ? side / 8 : 0, col = kind->ends_inside ? side * 2 / 5 : 0;
    if (kind->clear_ends) {
        clear_around(&canvas, row, col);
        clear_around(&canvas, side - 1 - row, side - 1 - col);
    }
    *at(&canvas, row, col) = 'S';
    *at(&canvas, side - 1 - row, side - 1 - col) = 'T';
    return canvas;
}

static bool write_maze(const Kind *kind, size_t side, FILE *out) {
    const Canvas canvas = draw_maze(kind, side);
    fprintf(out, "%zu %zu\n", side, side);
    const bool written = fwrite(canvas.text, side + 1, side, out) == side && fflush(out) == 0;
    free(canvas.text);
    return written;
}

const char *bmz_bench_maze_name(size_t kind) { return kinds[kind].name; }

bmz_grid *bmz_bench_maze_grid(size_t kind, size_t side) {
    const Canvas canvas = draw_maze(&kinds[kind], side);
    uint8_t *walls = bmz_bench_must(malloc(side * side), kinds[kind].name);
    for (size_t row = 0; row < side; row++)
        for (size_t col = 0; col < side; col++) walls[row * side + col] = *at(&canvas, row, col) == '#';
    bmz_grid *grid = bmz_bench_grid(kinds[kind].name, walls, side, side);
    free(walls);
    free(canvas.text);
    return grid;
}

/* A child draws it, since memory held here would count toward the peak of every process measured. */
FILE *bmz_bench_maze_file(size_t kind, size_t side) {
    FILE *file = bmz_bench_must(tmpfile(), "temporary file");
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) _exit(write_maze(&kinds[kind], side, file) ? EXIT_SUCCESS : EXIT_TROUBLE);
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0)
        bmz_bench_fail(kinds[kind].name, "could not write the maze to a temporary file");
    rewind(file);
    return file;
}
