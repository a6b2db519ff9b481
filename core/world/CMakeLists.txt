trunnion_layer(USES core_editor core_records nlohmann_json::nlohmann_json)

trunnion_embed_data(core_world built_in_biomes.inc)
trunnion_data_texts(built_in_biomes.inc name biomeNames.h)
