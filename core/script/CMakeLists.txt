trunnion_layer(USES core_scene core_operations PRIVATE nlohmann_json::nlohmann_json)
