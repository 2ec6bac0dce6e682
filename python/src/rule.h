/* A search's rules, by which solvers are made and told apart. */
#ifndef BITMAZE_PYTHON_RULE_H
#define BITMAZE_PYTHON_RULE_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <bitmaze/solver.h>

/* It comes as three bytes objects, which no other thread can change: the numbers of its options, from after
 * their size on; its own moves; and its links. */
typedef struct Rule {
    bmz_solver_options options; /* with no pointers */
    PyObject *moves, *links;    /* NULL for none */
} Rule;

/* A converter for PyArg_ParseTuple. The tables are borrowed. */
int bmz_py_to_rule(PyObject *object, void *address);

bool bmz_py_is_same_rule(const Rule *a, const Rule *b);
bmz_status bmz_py_create_solver(const bmz_grid *grid, const Rule *rule, bmz_solver **solver,
                                bmz_error *error);

#endif
