file(GLOB_RECURSE files CONFIGURE_DEPENDS articles/* walkthroughs/* art/* icons/*.png)
embed(content / ${CMAKE_CURRENT_SOURCE_DIR} ${files})

# The listings that students read are the sources that were compiled.
set(src ${PROJECT_SOURCE_DIR}/src)
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${src}/lessons/*.cpp ${src}/lessons/*.h
     ${src}/raster/* ${src}/atlas/*)
embed(listings / ${PROJECT_SOURCE_DIR} ${files} ${src}/lesson/tick.cpp)
