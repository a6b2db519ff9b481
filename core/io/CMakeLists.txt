trunnion_layer(USES core_operations PRIVATE core_site nlohmann_json::nlohmann_json fmt::fmt)
