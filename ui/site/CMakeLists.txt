trunnion_layer(USES core_lots core_site ui_records ui_files ui_media ui_walking)
