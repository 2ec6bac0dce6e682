# The extension module and the command, as scikit-build-core puts them in a wheel.
# A free-threaded Python has no stable ABI, so there the component is empty and the wheel serves one version.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
if(SKBUILD_SABI_COMPONENT)
    set(stable_abi USE_SABI 3.11)
endif()

file(GLOB python_sources CONFIGURE_DEPENDS src/*.c)
Python_add_library(bitmaze_python MODULE ${stable_abi} WITH_SOABI ${python_sources})
set_target_properties(bitmaze_python PROPERTIES OUTPUT_NAME _core)
target_link_libraries(bitmaze_python PRIVATE bitmaze::static Threads::Threads)
# The module's copy of the library must not stand in for another in the same process.
if(NOT APPLE AND NOT WIN32)
    target_link_options(bitmaze_python PRIVATE LINKER:--exclude-libs,ALL)
endif()

install(TARGETS bitmaze_python DESTINATION bitmaze COMPONENT python)
install(TARGETS bitmaze_cli DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT python)
