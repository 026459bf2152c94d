# Every pixelaula_xx.ts here is a language. English is the language of the source text.
file(GLOB catalogs CONFIGURE_DEPENDS pixelaula_*.ts)

foreach(catalog IN LISTS catalogs)
  string(REGEX REPLACE "^.*_([a-z]+)\\.ts$" "\\1" language ${catalog})
  set(compiled ${CMAKE_CURRENT_BINARY_DIR}/pixelaula_${language}.qm)
  add_custom_command(OUTPUT ${compiled} DEPENDS ${catalog} VERBATIM
                     COMMAND Qt6::lrelease -silent ${catalog} -qm ${compiled})
  list(APPEND compiled_files ${compiled})

  # Qt's own dialogs, in the languages that Qt ships.
  set(qt_file ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_${language}.qm)
  if(EXISTS ${qt_file})
    configure_file(${qt_file} qtbase_${language}.qm COPYONLY)
    list(APPEND compiled_files ${CMAKE_CURRENT_BINARY_DIR}/qtbase_${language}.qm)
  endif()
endforeach()
embed(translations /translations ${CMAKE_CURRENT_BINARY_DIR} ${compiled_files})

# The alias lets lupdate collect each Text("Context", "Words"). The tests run the same command.
set(lupdate $<TARGET_FILE:Qt6::lupdate> -silent -locations none -no-obsolete
    -tr-function-alias translate+=Text ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/ui
    ${CMAKE_CURRENT_SOURCE_DIR}/qt_words.h -ts)
add_custom_target(update_translations COMMAND ${lupdate} ${catalogs} VERBATIM)
list(JOIN lupdate "|" lupdate)
if(NOT CMAKE_CROSSCOMPILING)
  set(LUPDATE_COMMAND ${lupdate} PARENT_SCOPE)
endif()
