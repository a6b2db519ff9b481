trunnion_layer(USES core_operations PRIVATE nlohmann_json::nlohmann_json fmt::fmt)
