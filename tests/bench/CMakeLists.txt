option(PIXELAULA_BENCH "Build the benchmark, which alone needs pixman" OFF)
if(NOT PIXELAULA_BENCH)
  return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(pixman REQUIRED IMPORTED_TARGET pixman-1)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(pixelaula_bench ${sources} ../support/scenes.cpp ../support/settle.cpp)
target_include_directories(pixelaula_bench PRIVATE ..)
target_link_libraries(pixelaula_bench PRIVATE widgets lessons content listings translations Qt6::Test
                                              PkgConfig::pixman)
add_dependencies(pixelaula_bench pixelaula)

# Debian has no ExprTk. With -DEXPRTK_FOLDER=..., rules are timed against the exprtk.hpp there.
set(EXPRTK_FOLDER "" CACHE PATH "The folder of exprtk.hpp")
set_source_files_properties(peer_exprtk.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(pixelaula_bench SYSTEM PRIVATE ${EXPRTK_FOLDER})
