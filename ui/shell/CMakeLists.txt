trunnion_layer(USES ui_actions)
