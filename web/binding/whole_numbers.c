/* The core's messages have no floating point, so the package's module does without the code that spells it.
 * The linker sends every vsnprintf here, and tests/web/test_package.py checks the messages. */
#include <stdarg.h>
#include <stddef.h>

/* Emscripten's, for all but floating point. */
int vsniprintf(char *text, size_t size, const char *format, va_list arguments);

/* NOLINTNEXTLINE(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */
int __wrap_vsnprintf(char *text, size_t size, const char *format, va_list arguments) {
    return vsniprintf(text, size, format, arguments);
}
