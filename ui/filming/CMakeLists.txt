trunnion_layer(USES ui_exporting ui_media ui_site ui_terrain)
