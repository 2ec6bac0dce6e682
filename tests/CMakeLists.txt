# A new test is a new file: test_*.c, support/*.c, stateful/*.c, command/test_*.py and cases/*.tsv are found here.

find_library(CMOCKA_LIBRARY cmocka)
if(CMAKE_CROSSCOMPILING AND NOT CMOCKA_LIBRARY)
    set(CMOCKA_INCLUDE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/support/stand_in)
    set(CMOCKA_LIBRARY "")
else()
    find_path(CMOCKA_INCLUDE_DIR cmocka.h REQUIRED)
endif()
find_package(Threads REQUIRED)

# A route's steps have 64 bits, and the tests' routes are short.
if(CMAKE_SIZEOF_VOID_P EQUAL 4)
    add_compile_options(-Wno-conversion)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(test_support SYSTEM PUBLIC ${CMOCKA_INCLUDE_DIR} ${format_includes})
target_compile_definitions(test_support PUBLIC _POSIX_C_SOURCE=200809L ${format_definitions})
target_link_libraries(test_support PUBLIC bitmaze_static ${format_libraries} ${CMOCKA_LIBRARY} Threads::Threads m)
if(WIN32)
    target_link_libraries(test_support PUBLIC pthread)
endif()

function(add_library_test target)
    string(REGEX REPLACE "^test_" "library." name ${target})
    add_executable(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${target})
    set_tests_properties(${name} PROPERTIES LABELS library ENVIRONMENT BITMAZE_SIMD=)
    if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64|aarch64|arm64|ARM64)$")
        return()
    endif()
    add_test(NAME ${name}.portable COMMAND ${target})
    set_tests_properties(${name}.portable PROPERTIES LABELS library ENVIRONMENT BITMAZE_SIMD=portable)
    # Where the processor has AVX-512, these would otherwise never meet the sweeps of AVX2.
    if(name MATCHES "api|field|rules|stateful|sweeps|weighted" AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
        add_test(NAME ${name}.avx2 COMMAND ${target})
        set_tests_properties(${name}.avx2 PROPERTIES LABELS library ENVIRONMENT BITMAZE_SIMD=avx2)
    endif()
endfunction()

file(GLOB library_tests CONFIGURE_DEPENDS test_*.c)
if(EMSCRIPTEN)
    # Under Node there are no pipes or threads to feed a reader from.
    list(FILTER library_tests INCLUDE REGEX "/test_(solve|field|weighted|sweeps|rules|index|generate|any_angle|lattices)\\.c$")
    add_link_options(-sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB -sEXIT_RUNTIME -sWASM_ASYNC_COMPILATION=0 -O1)
endif()
foreach(source IN LISTS library_tests)
    get_filename_component(target ${source} NAME_WE)
    add_library_test(${target} ${source})
endforeach()

file(GLOB stateful_sources CONFIGURE_DEPENDS stateful/*.c)
add_library_test(test_stateful ${stateful_sources})

# These force methods, or look inside them.
foreach(target IN ITEMS test_stateful test_lattices test_rules test_sweeps)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
endforeach()
if(EMSCRIPTEN)
    return()
endif()
foreach(target IN ITEMS test_fewest_turns test_float_keys test_lattice_scratch test_quota test_volumes)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
endforeach()
target_compile_options(test_float_keys PRIVATE -O0)
target_link_options(test_float_keys PRIVATE -O0)
target_compile_definitions(test_support PUBLIC CASES_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/cases")

# The grid and the search must link from the archive with no picture or YAML library.
add_executable(test_bare_link test_clearance.c support/test.c support/allocator.c)
target_include_directories(test_bare_link PRIVATE . ../include ${CMOCKA_INCLUDE_DIR})
target_link_libraries(test_bare_link PRIVATE $<TARGET_FILE:bitmaze_static> ${CMOCKA_LIBRARY} Threads::Threads m)
add_dependencies(test_bare_link bitmaze_static)

# These start the executable themselves, which takes a build for this machine.
if(CMAKE_CROSSCOMPILING)
    return()
endif()

# fuzz/run.sh links and runs these. Compiling them here keeps them up to date, and tells clang-tidy how.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.c)
add_library(fuzz_targets OBJECT ${fuzz_sources})
target_include_directories(fuzz_targets PRIVATE ${PROJECT_SOURCE_DIR}/cli)
target_link_libraries(fuzz_targets PRIVATE test_support)

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

add_test(NAME layers COMMAND_EXPAND_LISTS
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/check_layers.py ${CMAKE_NM}
        $<TARGET_OBJECTS:bitmaze_objects> $<TARGET_OBJECTS:bitmaze_commands> $<TARGET_OBJECTS:bitmaze_cli>)

function(add_command_test name)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B ${ARGN})
    set_tests_properties(${name} PROPERTIES LABELS command ENVIRONMENT BITMAZE=$<TARGET_FILE:bitmaze_cli>)
endfunction()

file(GLOB command_tests CONFIGURE_DEPENDS command/test_*.py)
foreach(script IN LISTS command_tests)
    get_filename_component(name ${script} NAME_WE)
    string(REGEX REPLACE "^test_" "command." name ${name})
    add_command_test(${name} ${script})
endforeach()

# command.docs runs the programs in examples/, and compiles those in the manual.
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.c)
foreach(source IN LISTS examples)
    get_filename_component(name ${source} NAME_WE)
    add_executable(example_${name} ${source})
    target_link_libraries(example_${name} PRIVATE bitmaze::static)
    set_target_properties(example_${name} PROPERTIES
        OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples)
endforeach()
set(example_compiler "${CMAKE_C_COMPILER} ${CMAKE_C_FLAGS}")
if(BITMAZE_SANITIZE)
    string(APPEND example_compiler " -fsanitize=${BITMAZE_SANITIZE}")
endif()
set_property(TEST command.docs APPEND PROPERTY ENVIRONMENT
    "BITMAZE_CC=${example_compiler}" BITMAZE_LIBRARY=$<TARGET_FILE:bitmaze_shared>)

file(GLOB tables CONFIGURE_DEPENDS cases/*.tsv)
foreach(table IN LISTS tables)
    get_filename_component(name ${table} NAME_WE)
    add_command_test(cases.${name} ${CMAKE_CURRENT_SOURCE_DIR}/command/run_table.py ${table})
endforeach()
