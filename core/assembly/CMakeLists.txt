trunnion_layer(USES core_model core_catalog core_collision PRIVATE Boost::headers nlohmann_json::nlohmann_json)
