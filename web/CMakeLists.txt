# Two WebAssembly modules, and what is made of them: the package's has the core, and the playground's also
# reads and makes mazes. ./dev web builds this.

function(add_module name)
    add_executable(${name}_wasm binding/core.c binding/system.c ${ARGN})
    set_target_properties(${name}_wasm PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm)
    target_include_directories(${name}_wasm PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_compile_options(${name}_wasm PRIVATE -Wno-missing-prototypes)
    target_link_libraries(${name}_wasm PRIVATE bitmaze::static)
    target_link_options(${name}_wasm PRIVATE --no-entry -sSTANDALONE_WASM -sWARN_ON_UNDEFINED_SYMBOLS=0
        -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB -sMAXIMUM_MEMORY=2GB -sTOTAL_STACK=1MB -sABORTING_MALLOC=0
        -sMALLOC=emmalloc -sBINARYEN_EXTRA_PASSES=--converge)
endfunction()

add_module(package)
add_module(playground binding/mazes.c)

# Only the inner loops are worth their size at -O3. Emscripten turns inlining off at -Os, which makes the
# code larger.
file(GLOB_RECURSE cold_sources ${PROJECT_SOURCE_DIR}/src/*.c)
list(FILTER cold_sources EXCLUDE REGEX "/src/(simd|search/(steps|weighted|jumps|reach|angles)|index)/|/grid/(grid|cost_rows)\\.c$")
foreach(name index/build index/patches index/ranks search/steps/indexed search/weighted/chart
        search/weighted/fewest_turns search/weighted/nearest)
    list(APPEND cold_sources ${PROJECT_SOURCE_DIR}/src/${name}.c)
endforeach()
set_source_files_properties(${cold_sources} TARGET_DIRECTORY bitmaze_objects
    PROPERTIES COMPILE_OPTIONS "-Os;-finline-functions")

file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS package/* playground/*)
add_custom_target(web ALL DEPENDS ${BITMAZE_WEB_OUTPUT}/index.html)
add_custom_command(OUTPUT ${BITMAZE_WEB_OUTPUT}/index.html
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/assemble.sh ${CMAKE_CURRENT_BINARY_DIR} ${PROJECT_VERSION} ${BITMAZE_WEB_OUTPUT}
    DEPENDS package_wasm playground_wasm assemble.sh ${web_sources} ${PROJECT_SOURCE_DIR}/docs/javascript.md
    VERBATIM)
