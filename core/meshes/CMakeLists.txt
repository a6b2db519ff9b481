pkg_check_modules(MeshFormats REQUIRED IMPORTED_TARGET tinygltf libzip)
find_package(pugixml REQUIRED)
trunnion_layer(USES core_batch_run PRIVATE PkgConfig::MeshFormats pugixml::pugixml fmt::fmt)
