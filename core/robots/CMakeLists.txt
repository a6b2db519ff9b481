find_package(pugixml REQUIRED)
trunnion_layer(USES core_meshes PRIVATE core_solver pugixml::pugixml fmt::fmt)
