# How every C file in the project is compiled: the library, the command, the tests and the benchmark.

# A project that includes this one keeps its own build type.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES AND top_level)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, Debug, RelWithDebInfo or MinSizeRel" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
if(top_level)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

if(MSVC)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
    add_compile_options(/utf-8)
    set(exact_arithmetic /fp:precise)
    set(math_library "")
    return()
endif()

add_compile_definitions(_POSIX_C_SOURCE=200809L _FILE_OFFSET_BITS=64)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wvla)
set(math_library m)
if(CMAKE_C_COMPILER_ID MATCHES Clang)
    # An enumerator is how C names a whole constant, and one may well meet a double.
    add_compile_options(-Wno-enum-conversion)
endif()
if(MINGW)
    # Its isnan and isfinite have a branch for floats, which is warned of at every use.
    add_compile_options(-Wno-float-conversion)
endif()

# Fused multiply-add would round differently from one processor to the next, and so would the x87.
set(exact_arithmetic -ffp-contract=off -fno-trapping-math)
include(CheckSymbolExists)
check_symbol_exists(__i386__ "" BITMAZE_IS_I386)
if(BITMAZE_IS_I386)
    add_compile_options(-msse2 -mfpmath=sse)
endif()

if(BITMAZE_WERROR)
    add_compile_options(-Werror)
endif()

if(BITMAZE_SANITIZE)
    add_compile_options(-fsanitize=${BITMAZE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g)
    add_link_options(-fsanitize=${BITMAZE_SANITIZE})
endif()
