trunnion_layer(USES ui_exporting ui_files)
