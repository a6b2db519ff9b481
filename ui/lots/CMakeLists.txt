trunnion_layer(USES core_lots ui_exporting ui_files ui_palette)
