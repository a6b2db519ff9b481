trunnion_layer(USES app_workspace core_io core_simulation PRIVATE nlohmann_json::nlohmann_json fmt::fmt)
