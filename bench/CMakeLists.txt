file(GLOB bench_sources CONFIGURE_DEPENDS *.c)
add_executable(bitmaze_bench ${bench_sources})
set_target_properties(bitmaze_bench PROPERTIES
    OUTPUT_NAME bitmaze-bench
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# _DEFAULT_SOURCE brings wait4, which reports the peak memory of one child.
target_compile_definitions(bitmaze_bench PRIVATE _DEFAULT_SOURCE BITMAZE_COMMAND="$<TARGET_FILE:bitmaze_cli>")
# For search/force.h, which is not part of the public interface.
target_include_directories(bitmaze_bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(bitmaze_bench PRIVATE bitmaze::static m)
add_dependencies(bitmaze_bench bitmaze_cli)

if(BITMAZE_TESTS AND NOT CMAKE_CROSSCOMPILING)
    # The benchmark fails when an answer differs from the baseline's; its times are not looked at.
    add_test(NAME bench_answers COMMAND bitmaze_bench solve --side 201)
    set_tests_properties(bench_answers PROPERTIES LABELS command)
    foreach(mode IN ITEMS pairs fields costs angles lattices volumes corridors cliffs prepared prepared8 threads neighbours)
        add_test(NAME bench_answers.${mode} COMMAND bitmaze_bench ${mode} --side 33)
        set_tests_properties(bench_answers.${mode} PROPERTIES LABELS command)
    endforeach()
    add_test(NAME bench_answers.forced COMMAND bitmaze_bench pairs --side 33 --method queue)
    set_tests_properties(bench_answers.forced PROPERTIES LABELS command)
    add_test(NAME bench_answers.tiles COMMAND bitmaze_bench prepared --side 33 --tiles 2)
    set_tests_properties(bench_answers.tiles PROPERTIES LABELS command)
endif()
