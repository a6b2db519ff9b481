trunnion_layer(USES ui_render ui_actions ui_files)
