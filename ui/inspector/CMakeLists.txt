trunnion_layer(USES core_editor ui_widgets)
