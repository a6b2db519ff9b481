trunnion_layer(USES ui_widgets)
