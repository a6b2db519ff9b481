trunnion_layer(USES core_io ui_files ui_render ui_widgets)
