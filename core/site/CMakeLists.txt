trunnion_layer(USES core_world core_records)

# The data files become string literals, so that the core needs no files at run time.
file(GLOB files CONFIGURE_DEPENDS data/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
set(literals)
foreach(file IN LISTS files)
    file(READ ${file} contents)
    string(APPEND literals "R\"json(${contents})json\",\n")
endforeach()
file(CONFIGURE OUTPUT built_in_definitions.inc CONTENT "@literals@" @ONLY)
target_include_directories(core_site PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
