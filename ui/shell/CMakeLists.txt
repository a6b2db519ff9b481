trunnion_layer(USES ui_actions ui_settings)
