trunnion_layer(USES core_geometry core_ldraw PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json)

trunnion_embed_data(core_catalog built_in_parts.inc)

# lupdate finds the parts' names and notes here.
file(READ ${CMAKE_CURRENT_BINARY_DIR}/built_in_parts.inc literals)
string(REGEX MATCHALL "\"(name|note)\": \"[^\"]*\"" texts "${literals}")
list(TRANSFORM texts REPLACE "^\"[a-z]*\": (.*)" "Text::tr(\\1)")
list(JOIN texts ",\n" texts)
file(CONFIGURE OUTPUT part_texts.cpp CONTENT "#include \"core/base/text.h\"\nnamespace trunnion {\nconst Text texts[] = {\n@texts@};\n}\n" @ONLY)
trunnion_subfolders()
