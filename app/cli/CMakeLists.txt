trunnion_layer(USES app_workspace core_batch_run core_io core_lots core_playback core_site core_steps PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json fmt::fmt)
target_compile_definitions(app_cli PRIVATE TRUNNION_VERSION="${PROJECT_VERSION}")
