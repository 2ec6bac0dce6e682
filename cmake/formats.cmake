# The libraries behind the optional formats. Only src/read/ and src/write/ use them, so a program that
# takes just the grid and the search from libbitmaze.a links without them.

set(format_definitions "")
set(format_includes "")
set(format_libraries "")
set(format_names "")
set(format_packages "")

# Sets BITMAZE_HAVE_<name> to 0 or 1, for CMake and for the compiler.
macro(optional_library name header library package)
    option(BITMAZE_${name} "Use lib${library}, if it is found" ON)
    set(BITMAZE_HAVE_${name} 0)
    if(BITMAZE_${name})
        find_path(BITMAZE_${name}_INCLUDE_DIR ${header})
        find_library(BITMAZE_${name}_LIBRARY ${library})
        if(BITMAZE_${name}_INCLUDE_DIR AND BITMAZE_${name}_LIBRARY)
            set(BITMAZE_HAVE_${name} 1)
            list(APPEND format_includes ${BITMAZE_${name}_INCLUDE_DIR})
            list(APPEND format_libraries ${BITMAZE_${name}_LIBRARY})
            list(APPEND format_names ${library})
            list(APPEND format_packages ${package})
        else()
            message(STATUS "Building without ${name}: install ${package} to have it")
        endif()
    endif()
    list(APPEND format_definitions BITMAZE_HAVE_${name}=${BITMAZE_HAVE_${name}})
endmacro()

optional_library(PNG png.h png libpng-dev)
optional_library(JPEG jpeglib.h jpeg libjpeg-dev)
optional_library(YAML yaml.h yaml libyaml-dev)
optional_library(GIF cgif.h cgif libcgif-dev)
