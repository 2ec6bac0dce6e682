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

add_compile_definitions(_POSIX_C_SOURCE=200809L)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wvla)

if(BITMAZE_WERROR)
    add_compile_options(-Werror)
endif()

if(BITMAZE_SANITIZE)
    add_compile_options(-fsanitize=${BITMAZE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g)
    add_link_options(-fsanitize=${BITMAZE_SANITIZE})
endif()
