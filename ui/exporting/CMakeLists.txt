trunnion_layer(USES core_io ui_widgets)
