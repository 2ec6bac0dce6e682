# Two WebAssembly modules, and what is made of them: the package's has the core less its lattices, and
# the playground's has the searches of the page, and reads and makes mazes. ./dev web builds this.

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

add_module(package binding/package.c binding/no_lattices.c binding/whole_numbers.c)
target_link_options(package_wasm PRIVATE -Wl,--wrap=vsnprintf)
add_module(playground binding/mazes.c)

# For the modules' size, only the loops of fields are built at -O3: the other searches lose little at -Os, and the rest
# is at -Oz. Emscripten turns inlining off at both, which makes the code larger.
function(optimise level pattern)
    file(GLOB_RECURSE sources RELATIVE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src/*.c)
    list(FILTER sources INCLUDE REGEX "^(${pattern})\\.c$")
    list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/src/)
    set_source_files_properties(${sources} TARGET_DIRECTORY bitmaze_objects
        PROPERTIES COMPILE_OPTIONS "${level};-finline-functions;-flto")
endfunction()

optimise(-Oz ".*")
optimise(-Os "(simd|search/(steps|weighted|jumps|reach|angles))/.*|grid/(grid|cost_rows)")
optimise(-Oz "search/weighted/(chart|fewest_turns|nearest)")
optimise(-O3 "simd/wasm(_words)?|search/(steps/layers|weighted/sweeps)")

file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS package/* playground/*)
add_custom_target(web ALL DEPENDS ${BITMAZE_WEB_OUTPUT}/index.html)
add_custom_command(OUTPUT ${BITMAZE_WEB_OUTPUT}/index.html
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/assemble.sh ${CMAKE_CURRENT_BINARY_DIR} ${PROJECT_VERSION} ${BITMAZE_WEB_OUTPUT}
    DEPENDS package_wasm playground_wasm assemble.sh ${web_sources} ${PROJECT_SOURCE_DIR}/docs/javascript.md
    VERBATIM)
