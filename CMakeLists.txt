cmake_minimum_required(VERSION 3.16)

file(STRINGS include/bitmaze/core.h version_line REGEX "define BMZ_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(bitmaze VERSION ${version} DESCRIPTION "Exact shortest paths on grids" LANGUAGES C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)

option(BITMAZE_INSTALL "Give rules for cmake --install" ${top_level})
option(BITMAZE_TESTS "Build the tests, which need cmocka and Python" OFF)
option(BITMAZE_BENCH "Build the benchmark" OFF)
option(BITMAZE_PYTHON "Build the Python module; pip sets this" OFF)
option(BITMAZE_WERROR "Treat compiler warnings as errors" OFF)
set(BITMAZE_SANITIZE "" CACHE STRING "What to pass to -fsanitize=, such as address,undefined")

include(cmake/compiler.cmake)
include(cmake/formats.cmake)
find_package(Threads REQUIRED)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
# Only these files may use an instruction set of their own; dispatch.c picks one at run time.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
    set_source_files_properties(src/simd/avx2.c PROPERTIES COMPILE_OPTIONS "-mavx2;-mbmi;-mbmi2;-mpopcnt")
else()
    list(FILTER library_sources EXCLUDE REGEX "/src/simd/avx2\\.c$")
endif()
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$")
    list(FILTER library_sources EXCLUDE REGEX "/src/simd/neon\\.c$")
endif()
# GCC takes minutes to optimise this file once a sanitizer has filled its unrolled loops with checks.
if(BITMAZE_SANITIZE AND CMAKE_C_COMPILER_ID STREQUAL GNU)
    set_source_files_properties(src/simd/portable.c PROPERTIES COMPILE_OPTIONS -O0)
endif()

add_library(bitmaze_objects OBJECT ${library_sources})
set_target_properties(bitmaze_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(bitmaze_objects PRIVATE include src)
target_include_directories(bitmaze_objects SYSTEM PRIVATE ${format_includes})
target_compile_definitions(bitmaze_objects PRIVATE ${format_definitions})
target_link_libraries(bitmaze_objects PRIVATE Threads::Threads)

foreach(kind IN ITEMS static shared)
    string(TOUPPER ${kind} type)
    add_library(bitmaze_${kind} ${type} $<TARGET_OBJECTS:bitmaze_objects>)
    add_library(bitmaze::${kind} ALIAS bitmaze_${kind})
    set_target_properties(bitmaze_${kind} PROPERTIES OUTPUT_NAME bitmaze EXPORT_NAME ${kind})
    target_include_directories(bitmaze_${kind} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    target_link_libraries(bitmaze_${kind} PRIVATE "$<BUILD_INTERFACE:${format_libraries}>" Threads::Threads m)
endforeach()
set_target_properties(bitmaze_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# bitmaze::bitmaze follows CMake's own switch, here and in the installed package.
if(BUILD_SHARED_LIBS)
    add_library(bitmaze::bitmaze ALIAS bitmaze_shared)
else()
    add_library(bitmaze::bitmaze ALIAS bitmaze_static)
endif()

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/*.c)
list(FILTER cli_sources EXCLUDE REGEX "/cli/(main|manual/[^/]*)\\.c$")
add_library(bitmaze_commands OBJECT ${cli_sources})
target_include_directories(bitmaze_commands PUBLIC cli)
target_link_libraries(bitmaze_commands PUBLIC bitmaze::static m)

add_executable(bitmaze_cli cli/main.c)
set_target_properties(bitmaze_cli PROPERTIES OUTPUT_NAME bitmaze RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(bitmaze_cli PRIVATE bitmaze_commands)

if(BITMAZE_INSTALL AND NOT BITMAZE_PYTHON)
    include(cmake/install.cmake)
elseif(NOT top_level)
    # A project that includes this one builds only what it links.
    set_target_properties(bitmaze_objects bitmaze_static bitmaze_shared bitmaze_commands bitmaze_cli
        PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(BITMAZE_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(tests/released)
endif()
if(BITMAZE_BENCH)
    add_subdirectory(bench)
endif()
if(BITMAZE_PYTHON)
    add_subdirectory(python)
endif()
