# Toolchain file: builds for the ZIG_TARGET of the environment, such as aarch64-macos or x86-linux-musl, with
# the zig that `pip install ziglang` gives.
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR $ENV{ZIG_TARGET})
set(CMAKE_SYSTEM_NAME Linux)
if($ENV{ZIG_TARGET} MATCHES macos)
    set(CMAKE_SYSTEM_NAME Darwin)
    # Apple's own tool is not at hand, and is needed only to move a library.
    set(CMAKE_INSTALL_NAME_TOOL true)
endif()
set(CMAKE_C_COMPILER python-zig cc -target $ENV{ZIG_TARGET})
set(CMAKE_C_ARCHIVE_CREATE "python-zig ar qcs <TARGET> <OBJECTS>")
set(CMAKE_C_ARCHIVE_FINISH "")
# This machine's headers and libraries are not the target's.
set(CMAKE_FIND_ROOT_PATH ${CMAKE_BINARY_DIR})
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
