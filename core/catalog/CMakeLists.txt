trunnion_layer(USES core_geometry core_ldraw PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json)

trunnion_embed_data(core_catalog built_in_parts.inc)
trunnion_data_texts(built_in_parts.inc "name|note" partTexts.h)
trunnion_subfolders()
