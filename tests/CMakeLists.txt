find_package(Qt6 REQUIRED COMPONENTS Test)

# One binary holds every suite, so there is one link. Each *_test.cpp is one CTest test.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS *_test.cpp)
file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_executable(pixelaula_tests ${suites} ${support})
set_target_properties(pixelaula_tests PROPERTIES AUTOMOC ON)
target_include_directories(pixelaula_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(pixelaula_tests PRIVATE widgets lessons content listings translations Qt6::Test)
target_compile_definitions(pixelaula_tests PRIVATE TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
                           LUPDATE_COMMAND="${LUPDATE_COMMAND}")
add_dependencies(pixelaula_tests pixelaula)
if(WIN32)
  qt_import_plugins(pixelaula_tests INCLUDE Qt6::QOffscreenIntegrationPlugin)
endif()
if(NOT MSVC)
  # The code under test is optimized in its own libraries; the tests only need to build quickly.
  target_compile_options(pixelaula_tests PRIVATE -O0)
endif()

foreach(suite IN LISTS suites)
  get_filename_component(name ${suite} NAME_WE)
  add_test(NAME ${name} COMMAND pixelaula_tests ${name})
endforeach()

add_subdirectory(bench)
