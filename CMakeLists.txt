cmake_minimum_required(VERSION 3.22)
project(Pixelaula VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Interactive lessons on how 2D games draw and move")

# The lessons, in the order of their tabs. Each is a folder of src/lessons.
set(PIXELAULA_LESSONS buffer sheet crater asteroids snake)

option(PIXELAULA_TESTS "Build the tests" ON)
option(PIXELAULA_WERROR "Treat warnings as errors" OFF)
option(PIXELAULA_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(PIXELAULA_FUZZ "Build the fuzzers, which need Clang" OFF)

set(PIXELAULA_NOTICES "" CACHE FILEPATH "A bundled-notices.txt, of the libraries that are linked in")

# A source named *_linux.cpp, *_windows.cpp, *_desktop.cpp or *_browser.cpp is for that alone.
if(EMSCRIPTEN)
  set(OTHER_PLATFORMS "_(linux|windows|desktop)\\.")
elseif(WIN32)
  set(OTHER_PLATFORMS "_(linux|browser)\\.")
else()
  set(OTHER_PLATFORMS "_(windows|browser)\\.")
endif()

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
                      -fno-math-errno $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>
                      -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
if(MINGW)
  # Its stack is not aligned for the widest vectors.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move>)
endif()
if(PIXELAULA_WERROR)
  add_compile_options($<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
endif()
if(PIXELAULA_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -g1 -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
  # Qt and the standard library then check each index, which the sanitizers cannot always do.
  add_compile_definitions(QT_FORCE_ASSERTS _GLIBCXX_ASSERTIONS)
  string(REPLACE "-O2" "-O1" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
if(PIXELAULA_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets LinguistTools)
find_package(hwy 1.0 REQUIRED)
find_package(GIF 5.1 REQUIRED)
include(GNUInstallDirs)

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
if(PIXELAULA_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Pixelaula project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Pixel buffers, sprite sheets, craters, asteroids and a snake, with formulas
to drag and algorithms to step through. In Indonesian, Spanish and English.")
# The libraries are found from the program. Plugins are loaded later, so they are named.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins")
include(CPack)
