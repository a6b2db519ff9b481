# Each trunnion_LANGUAGE.ts is compiled into the program. The English one holds only plural forms; the others are
# machine-translated.
# After changing texts, build the target `update_translations`, then translate in Qt Linguist.
file(GLOB languages CONFIGURE_DEPENDS trunnion_*.ts)
qt_add_translation(compiled ${languages} OPTIONS -silent)
add_custom_target(compiled_translations DEPENDS ${compiled})
add_library(translations OBJECT)
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_resources(translations languages PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
add_dependencies(translations compiled_translations)
target_link_libraries(trunnion PRIVATE translations)

get_target_property(lupdate Qt6::lupdate LOCATION)
configure_file(update.cmake.in update.cmake @ONLY)
add_custom_target(update_translations
                  COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR} -P update.cmake)
