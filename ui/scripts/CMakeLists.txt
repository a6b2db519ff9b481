trunnion_layer(USES core_script core_editor ui_widgets)
