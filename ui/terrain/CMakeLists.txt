trunnion_layer(USES core_world core_driving ui_records ui_render ui_shell ui_files)
