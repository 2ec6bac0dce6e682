# What `cmake --install` puts in place. No installed file holds the prefix, so the tree can be moved.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(generated ${PROJECT_BINARY_DIR}/generated)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/bitmaze)

install(TARGETS bitmaze_cli)
install(TARGETS bitmaze_static bitmaze_shared EXPORT bitmaze INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/bitmaze TYPE INCLUDE)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/bitmaze RENAME copyright)

configure_file(cmake/bitmaze-config.cmake.in ${generated}/bitmaze-config.cmake @ONLY)
write_basic_package_version_file(${generated}/bitmaze-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT bitmaze NAMESPACE bitmaze:: FILE bitmaze-targets.cmake DESTINATION ${package_dir})
install(FILES ${generated}/bitmaze-config.cmake ${generated}/bitmaze-config-version.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(TRANSFORM format_names PREPEND -l OUTPUT_VARIABLE pc_private)
list(TRANSFORM pc_private REPLACE "^-lpng$" "-lpng -lz")
list(JOIN pc_private " " pc_private)
configure_file(cmake/bitmaze.pc.in ${generated}/bitmaze.pc @ONLY)
install(FILES ${generated}/bitmaze.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# A program makes these from the command's own tables, and it has to run on this machine.
if(NOT CMAKE_CROSSCOMPILING)
    add_executable(bitmaze_manual cli/manual/main.c cli/manual/page.c cli/manual/completions.c)
    target_link_libraries(bitmaze_manual PRIVATE bitmaze_commands)
    set(manual_files ${generated}/bitmaze.1 ${generated}/bitmaze ${generated}/_bitmaze ${generated}/bitmaze.fish)
    add_custom_command(OUTPUT ${manual_files} COMMAND bitmaze_manual ${manual_files} DEPENDS bitmaze_manual VERBATIM)
    add_custom_target(bitmaze_manual_files ALL DEPENDS ${manual_files})
    install(FILES ${generated}/bitmaze.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${generated}/bitmaze DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
    install(FILES ${generated}/_bitmaze DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
    install(FILES ${generated}/bitmaze.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endif()

if(top_level)
    set(CPACK_GENERATOR DEB)
    set(CPACK_PACKAGE_CONTACT "The bitmaze authors")
    set(CPACK_PACKAGE_DESCRIPTION "The bitmaze command, and the C library with its headers.")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/debian-layout.cmake)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION math)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
    # Only a program that links the static library needs these, but for libtiff, which is loaded on first use.
    list(JOIN format_packages ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
    include(CPack)
endif()
