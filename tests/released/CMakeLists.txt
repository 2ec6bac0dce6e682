# What each release promised: a program built against its headers, and a table of its command lines.

file(GLOB programs CONFIGURE_DEPENDS */program.c)
foreach(program IN LISTS programs)
    get_filename_component(folder ${program} DIRECTORY)
    get_filename_component(release ${folder} NAME)
    # `binary` is the program as it was compiled then; `source` is the same, compiled again today.
    foreach(kind IN ITEMS binary source)
        set(name released.${release}.${kind})
        add_executable(${name} ${program})
        target_link_libraries(${name} PRIVATE bitmaze::shared)
        add_test(NAME ${name} COMMAND ${name} ${folder}/inputs/hook.txt)
        set_tests_properties(${name} PROPERTIES LABELS library)
    endforeach()
    target_include_directories(released.${release}.binary BEFORE PRIVATE ${folder}/include)

    if(NOT CMAKE_CROSSCOMPILING)
        find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
        add_test(NAME released.${release}.commands
            COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/run_commands.py ${folder}/commands.tsv)
        set_tests_properties(released.${release}.commands
            PROPERTIES LABELS command ENVIRONMENT BITMAZE=$<TARGET_FILE:bitmaze_cli>)
    endif()
endforeach()
