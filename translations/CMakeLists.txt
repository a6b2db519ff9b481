# Each trunnion_LANGUAGE.ts is compiled into the program. The English one holds only plural forms.
# After changing texts, build the target `update_translations`, then translate in Qt Linguist.
file(GLOB languages CONFIGURE_DEPENDS trunnion_*.ts)
qt_add_translation(compiled ${languages} OPTIONS -silent)
add_custom_target(compiled_translations DEPENDS ${compiled})
add_library(translations OBJECT)
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_resources(translations languages PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
add_dependencies(translations compiled_translations)
target_link_libraries(trunnion PRIVATE translations)

set(english ${CMAKE_CURRENT_SOURCE_DIR}/trunnion_en.ts)
list(REMOVE_ITEM languages ${english})
set(update Qt6::lupdate -silent -no-obsolete -locations none -I ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/ui ${PROJECT_BINARY_DIR}/core)
add_custom_target(update_translations COMMAND ${update} -pluralonly -ts ${english})
if(languages)
    add_custom_command(TARGET update_translations POST_BUILD COMMAND ${update} -ts ${languages})
endif()
add_dependencies(update_translations core_catalog)
