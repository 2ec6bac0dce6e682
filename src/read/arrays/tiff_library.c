#include "read/arrays/tiff_library.h"

#if BITMAZE_HAVE_TIFF && defined(BITMAZE_TIFF_SONAME)

#include <dlfcn.h>

/* ISO C has no cast from an object's pointer to a function's. */
static bool find(void *handle, const char *name, void *function) {
    void *const address = dlsym(handle, name);
    memcpy(function, &address, sizeof address);
    return address != NULL;
}

bmz_status bmz_load_tiff_library(TiffLibrary *library, bmz_error *error) {
    void *handle = dlopen(BITMAZE_TIFF_SONAME, RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
    bool found = handle != NULL;
#define FIND(name) found = found && find(handle, #name, &library->name);
    FOR_EACH_TIFF_FUNCTION(FIND)
    if (handle) dlclose(handle);
    if (found) return BMZ_OK;
    return FAIL(error, BMZ_ERROR_UNSUPPORTED, "TIFF needs %s, which cannot be loaded: install libtiff-dev",
                BITMAZE_TIFF_SONAME);
}

#elif BITMAZE_HAVE_TIFF

bmz_status bmz_load_tiff_library(TiffLibrary *library, bmz_error *error) {
    (void)error;
#define TAKE(name) library->name = name;
    FOR_EACH_TIFF_FUNCTION(TAKE)
    return BMZ_OK;
}

#endif
