#include "rule.h"

#include <string.h>

typedef struct PackedMove {
    double length;
    bmz_voxel offset;
    uint32_t need_count;
    bmz_voxel needs[BMZ_MAX_NEEDS];
} PackedMove;

_Static_assert(sizeof(bmz_link) == 2 * sizeof(bmz_cell) + sizeof(double), "links come with no padding");

#define AT(member) offsetof(bmz_solver_options, member)

/* The runs of numbers in the options. Between them are pointers, and on some systems padding. */
static const struct {
    size_t first, end;
} RUNS[] = {{AT(method), AT(diagonal) + sizeof(uint32_t)},
            {AT(diagonal_length), AT(cell_depth) + sizeof(double)},
            {AT(wrap), AT(turn_cost) + sizeof(double)}};

static bool to_options(PyObject *numbers, bmz_solver_options *options) {
    const char *bytes = PyBytes_AsString(numbers);
    size_t left = (size_t)PyBytes_Size(numbers);
    ((bmz_solver_options *)memset(options, 0, sizeof *options))->size = sizeof *options;
    for (size_t i = 0; i < sizeof RUNS / sizeof *RUNS; i++) {
        const size_t size = RUNS[i].end - RUNS[i].first;
        if (left < size) return false;
        memcpy((char *)options + RUNS[i].first, bytes, size);
        bytes += size;
        left -= size;
    }
    return left == 0;
}

int bmz_py_to_rule(PyObject *object, void *address) {
    Rule *rule = address;
    PyObject *numbers, *moves, *links;
    if (!PyArg_ParseTuple(object, "SSS", &numbers, &moves, &links)) return false;
    if (!to_options(numbers, &rule->options))
        return PyErr_Format(PyExc_ValueError, "unknown move rule") != NULL;
    rule->options.move_count = (size_t)PyBytes_Size(moves) / sizeof(PackedMove);
    rule->options.link_count = (size_t)PyBytes_Size(links) / sizeof(bmz_link);
    rule->moves = rule->options.move_count ? moves : NULL;
    rule->links = rule->options.link_count ? links : NULL;
    return true;
}

static bool is_same_table(PyObject *a, PyObject *b, size_t size) {
    return a == b || memcmp(PyBytes_AsString(a), PyBytes_AsString(b), size) == 0;
}

/* Both options were zeroed and then filled from bytes. */
bool bmz_py_is_same_rule(const Rule *a, const Rule *b) {
    return memcmp((const void *)&a->options, (const void *)&b->options, sizeof a->options) == 0 &&
           is_same_table(a->moves, b->moves, a->options.move_count * sizeof(PackedMove)) &&
           is_same_table(a->links, b->links, a->options.link_count * sizeof(bmz_link));
}

bmz_status bmz_py_create_solver(const bmz_grid *grid, const Rule *rule, bmz_solver **solver,
                                bmz_error *error) {
    bmz_solver_options options = rule->options;
    bmz_move table[BMZ_MAX_MOVES]; /* the library refuses more by their count */
    if (rule->moves) {
        const PackedMove *moves = (const void *)PyBytes_AsString(rule->moves);
        for (size_t i = 0; i < options.move_count && i < BMZ_MAX_MOVES; i++)
            table[i] = (bmz_move){moves[i].offset, moves[i].need_count, moves[i].needs, moves[i].length};
        options.move_table = table;
    }
    if (rule->links) options.links = (const void *)PyBytes_AsString(rule->links);
    return bmz_solver_create(grid, &options, solver, error);
}
