# Every NAME_xx.ts here is a language. English is the language of the source text.
file(GLOB all_files CONFIGURE_DEPENDS *.ts)
list(TRANSFORM all_files REPLACE "^.*_([a-z]+)\\.ts$" "\\1" OUTPUT_VARIABLE languages)
list(REMOVE_DUPLICATES languages)

foreach(language IN LISTS languages)
  file(GLOB files *_${language}.ts)
  set(compiled ${CMAKE_CURRENT_BINARY_DIR}/pixelaula_${language}.qm)
  add_custom_command(OUTPUT ${compiled} DEPENDS ${files}
                     COMMAND Qt6::lrelease -silent ${files} -qm ${compiled})
  list(APPEND compiled_files ${compiled})

  # Qt's own dialogs, in the languages that Qt ships.
  set(qt_file ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_${language}.qm)
  if(EXISTS ${qt_file})
    configure_file(${qt_file} qtbase_${language}.qm COPYONLY)
    list(APPEND compiled_files ${CMAKE_CURRENT_BINARY_DIR}/qtbase_${language}.qm)
  endif()
endforeach()

embed(translations /translations ${CMAKE_CURRENT_BINARY_DIR} ${compiled_files})
