trunnion_layer(USES core_geometry PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json)

# The data files become string literals, so that the core needs no files at run time.
file(GLOB files CONFIGURE_DEPENDS data/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
set(literals)
foreach(file IN LISTS files)
    file(READ ${file} contents)
    string(APPEND literals "R\"json(${contents})json\",\n")
endforeach()
file(CONFIGURE OUTPUT built_in_parts.inc CONTENT "@literals@" @ONLY)
target_include_directories(core_catalog PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# lupdate finds the parts' names and notes here.
string(REGEX MATCHALL "\"(name|note)\": \"[^\"]*\"" texts "${literals}")
list(TRANSFORM texts REPLACE "^\"[a-z]*\": (.*)" "Text::tr(\\1)")
list(JOIN texts ",\n" texts)
file(CONFIGURE OUTPUT part_texts.cpp CONTENT "#include \"core/base/text.h\"\nnamespace trunnion {\nconst Text texts[] = {\n@texts@};\n}\n" @ONLY)
