# One library a folder. A folder links only those above it, so the linker holds the layering.
function(add_layer name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_layer(core core Qt6::Gui)
add_layer(raster raster core hwy::hwy)
add_layer(atlas atlas raster GIF::GIF)
add_layer(engine engine atlas)

add_library(lessons STATIC ${CMAKE_CURRENT_BINARY_DIR}/generated/catalog.cpp)
foreach(id IN LISTS PIXELAULA_LESSONS)
  add_layer(lesson_${id} lessons/${id} engine)
  target_link_libraries(lessons PUBLIC lesson_${id})
  string(APPEND LESSON_DECLARATIONS "namespace ${id} { const Lesson& lesson(); }\n")
  string(APPEND LESSON_ENTRIES "&${id}::lesson(), ")
endforeach()
configure_file(lessons/catalog.cpp.in generated/catalog.cpp)

# Highway includes these files once for each instruction set, so they must stand alone.
set_source_files_properties(raster/vector_paint.cpp raster/formula_rows.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
  # Without these, its loops are not made into vectors. Neither changes a result.
  set_source_files_properties(raster/formula_rows.cpp
                              PROPERTIES COMPILE_OPTIONS "-O3;-fno-trapping-math")
endif()

add_layer(classroom classroom engine)
add_layer(widgets widgets classroom Qt6::Widgets)
set_target_properties(classroom widgets PROPERTIES AUTOMOC ON)
set_target_properties(widgets PROPERTIES AUTOUIC ON)

file(GLOB app_sources CONFIGURE_DEPENDS app/*.cpp app/*.h)
# Not WIN32: on Windows, only a console program can print what its commands answer.
add_executable(pixelaula ${app_sources})
target_link_libraries(pixelaula PRIVATE widgets lessons content listings translations)
target_compile_definitions(pixelaula PRIVATE PIXELAULA_VERSION="${PROJECT_VERSION}")
install(TARGETS pixelaula)
