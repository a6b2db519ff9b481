# Icons, shaders, themes, media and examples, compiled into the program under ":/".
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/* shaders/* examples/* themes/* media/*)
list(TRANSFORM files REPLACE ".+" "<file alias=\"\\0\">${CMAKE_CURRENT_SOURCE_DIR}/\\0</file>")
list(JOIN files "\n" entries)
file(CONFIGURE OUTPUT bundled.qrc CONTENT "<RCC><qresource>\n${entries}\n</qresource></RCC>\n")
qt_add_resources(compiled ${CMAKE_CURRENT_BINARY_DIR}/bundled.qrc)

add_library(resources_objects OBJECT ${compiled})
add_library(resources INTERFACE)
target_link_libraries(resources INTERFACE $<TARGET_OBJECTS:resources_objects> Qt6::Core)
add_dependencies(resources resources_objects)

# The examples' names, signs and messages, in a source that only lupdate reads.
file(GLOB examples examples/*.trunnion)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${examples})
set(texts)
foreach(example IN LISTS examples)
    file(READ ${example} contents)
    string(REGEX MATCHALL "\"(name|text)\": \"[^\"]*\"" found "${contents}")
    list(APPEND texts ${found})
endforeach()
list(TRANSFORM texts REPLACE "^\"[a-z]*\": (.*)" "QT_TRANSLATE_NOOP(\"Examples\", \\1)")
list(JOIN texts ";\n" texts)
file(CONFIGURE OUTPUT example_texts.h CONTENT "@texts@;\n" @ONLY)
