trunnion_layer(USES ui_models)
