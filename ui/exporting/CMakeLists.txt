trunnion_layer(USES core_io ui_platform ui_widgets)
