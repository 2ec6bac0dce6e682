# Somebody else's project. It fetches bitmaze if REPOSITORY is set, and otherwise finds it installed.
cmake_minimum_required(VERSION 3.16)
project(consumer LANGUAGES C CXX)

if(REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(bitmaze GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
    FetchContent_MakeAvailable(bitmaze)
else()
    find_package(bitmaze 1.0 REQUIRED)
endif()

foreach(kind IN ITEMS bitmaze static shared)
    foreach(language IN ITEMS c cpp)
        add_executable(${language}_${kind} solve.${language})
        target_link_libraries(${language}_${kind} PRIVATE bitmaze::${kind})
    endforeach()
endforeach()
