/* Indexes, which the package holds as capsules. */
#include "core.h"

static void destroy_index(PyObject *capsule) {
    bmz_index_destroy(PyCapsule_GetPointer(capsule, INDEX_CAPSULE));
    Py_XDECREF((PyObject *)PyCapsule_GetContext(capsule));
}

/* The capsule keeps alive what the index is made of. */
static PyObject *wrap_index(bmz_index *index, PyObject *owners) {
    PyObject *capsule = PyCapsule_New(index, INDEX_CAPSULE, destroy_index);
    if (capsule)
        PyCapsule_SetContext(capsule, Py_NewRef(owners));
    else
        bmz_index_destroy(index);
    return capsule;
}

PyObject *bmz_py_index(PyObject *self, PyObject *arguments) {
    unsigned long long budget, moves, threads;
    Call call;
    if (!PyArg_ParseTuple(arguments, "KKK", &budget, &moves, &threads) ||
        !bmz_py_begin_read(&call, (Grid *)self, NO_SOLVER))
        return NULL;
    const bmz_index_options options = {.size = sizeof options,
                                       .budget = budget,
                                       .progress = &call.progress,
                                       .moves = moves,
                                       .threads = threads ? threads : BMZ_ALL_PROCESSORS};
    bmz_index *index;
    return finish(&call, bmz_index_create(call.grid->grid, &options, &index, &call.error))
               ? wrap_index(index, self)
               : NULL;
}

/* A view of its own keeps the bytes in their place. */
PyObject *bmz_py_open_index(PyObject *self, PyObject *source) {
    PyObject *view = PyMemoryView_FromObject(source), *owners = view ? PyTuple_Pack(2, self, view) : NULL,
             *capsule = NULL;
    Py_buffer bytes = {0};
    Call call;
    bmz_index *index;
    if (owners && PyObject_GetBuffer(view, &bytes, PyBUF_SIMPLE) == 0 &&
        bmz_py_begin_read(&call, (Grid *)self, NO_SOLVER) &&
        finish(&call,
               bmz_index_open_bytes(call.grid->grid, bytes.buf, (size_t)bytes.len, &index, &call.error)))
        capsule = wrap_index(index, owners);
    PyBuffer_Release(&bytes);
    Py_XDECREF(owners);
    Py_XDECREF(view);
    return capsule;
}

typedef struct Saving {
    Call call;
    PyObject *write;
} Saving;

static bool write_piece(void *context, const void *bytes, size_t count) {
    enum { MOST_COPIED = 1 << 20 };
    Saving *saving = context;
    bool is_written = true;
    PyEval_RestoreThread(saving->call.thread);
    for (size_t at = 0; is_written && at < count; at += MOST_COPIED) {
        PyObject *result =
            PyObject_CallFunction(saving->write, "y#", (const char *)bytes + at,
                                  (Py_ssize_t)(count - at < MOST_COPIED ? count - at : MOST_COPIED));
        is_written = result != NULL;
        Py_XDECREF(result);
    }
    saving->call.thread = PyEval_SaveThread();
    return is_written;
}

PyObject *bmz_py_save_index(PyObject *self, PyObject *arguments) {
    PyObject *capsule;
    Saving saving;
    const bmz_index *index = PyArg_ParseTuple(arguments, "OO", &capsule, &saving.write)
                                 ? PyCapsule_GetPointer(capsule, INDEX_CAPSULE)
                                 : NULL;
    if (!index || !bmz_py_begin_read(&saving.call, (Grid *)self, NO_SOLVER)) return NULL;
    return finish(&saving.call, bmz_index_save(index, write_piece, &saving, &saving.call.error))
               ? Py_NewRef(Py_None)
               : NULL;
}

PyObject *bmz_py_index_facts(PyObject *self, PyObject *capsule) {
    Call call;
    const bmz_index *index = PyCapsule_GetPointer(capsule, INDEX_CAPSULE);
    if (!index || !bmz_py_begin_read(&call, (Grid *)self, NO_SOLVER)) return NULL;
    const bool stale = bmz_index_is_stale(index);
    finish(&call, BMZ_OK);
    return Py_BuildValue("NKI", PyBool_FromLong(stale), (unsigned long long)bmz_index_bytes(index),
                         (unsigned)bmz_index_moves(index));
}
