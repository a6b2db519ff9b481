trunnion_layer(USES ui_actions ui_models ui_settings)
