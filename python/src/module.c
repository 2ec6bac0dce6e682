#include "core.h"
#include "system.h"

PyTypeObject *bmz_py_grid_type;

static PyMethodDef functions[] = {
    {"create", bmz_py_create, METH_VARARGS, NULL},
    {"read", bmz_py_read, METH_VARARGS, NULL},
    {"generate", bmz_py_generate, METH_VARARGS, NULL},
    {0},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "bitmaze._core", .m_size = -1,
                                 .m_methods = functions};

/* NOLINTBEGIN(bugprone-reserved-identifier): Python looks the module up by this name. */
PyMODINIT_FUNC PyInit__core(void);

PyMODINIT_FUNC PyInit__core(void) {
    if (!call_after_fork(bmz_py_after_fork)) return PyErr_NoMemory();
    bmz_py_grid_type = (PyTypeObject *)PyType_FromSpec(&bmz_py_grid_spec);
    PyObject *module = bmz_py_grid_type ? PyModule_Create(&definition) : NULL;
    if (module && (DECLARE_NO_NEED_OF_GIL(module) < 0 || PyModule_AddType(module, bmz_py_grid_type) < 0 ||
                   PyModule_AddStringConstant(module, "VERSION", bmz_version()) < 0 ||
                   PyModule_AddStringConstant(module, "FORMATS", bmz_formats()) < 0))
        Py_CLEAR(module);
    return module;
}
/* NOLINTEND(bugprone-reserved-identifier) */
