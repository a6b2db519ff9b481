find_package(ZLIB REQUIRED)
trunnion_layer(USES core_model PRIVATE nlohmann_json::nlohmann_json Boost::headers ZLIB::ZLIB)
