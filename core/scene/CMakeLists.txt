trunnion_layer(USES core_assembly PRIVATE nlohmann_json::nlohmann_json)
