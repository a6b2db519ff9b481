find_package(PNG REQUIRED)
trunnion_layer(USES ui_exporting PRIVATE core_outlines core_robots ui_media ui_routes ui_site ui_terrain PNG::PNG)
