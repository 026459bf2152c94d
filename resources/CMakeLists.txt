file(GLOB_RECURSE files CONFIGURE_DEPENDS articles/* assignments/* comments/* pages/* walkthroughs/* art/* icons/*.png
     fonts/*.ttf)
if(PIXELAULA_NOTICES)
  set_source_files_properties(${PIXELAULA_NOTICES} PROPERTIES QT_RESOURCE_ALIAS bundled-notices.txt)
endif()
embed(content / ${CMAKE_CURRENT_SOURCE_DIR} ${files} notices.txt ${PIXELAULA_NOTICES})

# The listings that students read are the sources that were compiled, and the teachers' guides are
# those in docs.
set(src ${PROJECT_SOURCE_DIR}/src)
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${src}/lessons/*.cpp ${src}/lessons/*.h
     ${src}/raster/*.cpp ${src}/raster/*.h ${src}/atlas/*.cpp ${src}/atlas/*.h
     ${src}/engine/rules/*.cpp ${src}/core/patterns.h
     ${src}/core/rules/*.h)
file(GLOB guides CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/teaching*.md ${PROJECT_SOURCE_DIR}/docs/course*.md)
embed(listings / ${PROJECT_SOURCE_DIR} ${files} ${guides})

if(UNIX AND NOT APPLE)
  set(share ${CMAKE_INSTALL_DATADIR})
  install(FILES desktop/pixelaula.desktop DESTINATION ${share}/applications)
  install(FILES desktop/pixelaula.xml DESTINATION ${share}/mime/packages)
  install(FILES icons/pixelaula.png DESTINATION ${share}/icons/hicolor/256x256/apps)
  install(FILES desktop/pixelaula-32.png DESTINATION ${share}/icons/hicolor/32x32/apps
          RENAME pixelaula.png)
  install(FILES notices.txt DESTINATION ${share}/doc/pixelaula RENAME copyright)
endif()
