find_package(ZLIB REQUIRED)
trunnion_layer(USES core_editor core_records nlohmann_json::nlohmann_json PRIVATE Boost::headers ZLIB::ZLIB)

# The data file becomes a string literal, so that the core needs no files at run time.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS data/biomes.json)
file(READ data/biomes.json biomes)
file(CONFIGURE OUTPUT built_in_biomes.inc CONTENT "R\"json(@biomes@)json\"" @ONLY)
target_include_directories(core_world PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
