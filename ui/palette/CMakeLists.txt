trunnion_layer(USES core_editor ui_render ui_widgets)
