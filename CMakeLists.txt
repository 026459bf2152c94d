cmake_minimum_required(VERSION 3.22)
project(Pixelaula VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Interactive lessons on how 2D games draw and move")

# The lessons, in the order of their tabs. Each is a folder of src/lessons.
set(PIXELAULA_LESSONS buffer sheet crater asteroids snake)

option(PIXELAULA_TESTS "Build the tests" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)

# Most of a file's compile time is Qt's headers, so several files share one reading of them.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile several files at once")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 10)
find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(MSVC)
  add_compile_options(/utf-8 /W3 /fp:precise)
else()
  # A fused multiply-add rounds differently, and a replay must be the same on every computer.
  add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off
                      -fno-math-errno -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets LinguistTools)
find_package(hwy 1.0 REQUIRED)

# A library of files that the program reads as ":PREFIX/path", each path being relative to BASE.
function(embed name prefix base)
  add_library(${name} OBJECT)
  target_link_libraries(${name} PRIVATE Qt6::Core)
  qt_add_resources(${name} ${name} PREFIX ${prefix} BASE ${base} FILES ${ARGN})
endfunction()

add_subdirectory(src)
add_subdirectory(translations)
add_subdirectory(resources)
if(PIXELAULA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
