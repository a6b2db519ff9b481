trunnion_layer(USES core_properties PRIVATE nlohmann_json::nlohmann_json)
