trunnion_layer(USES ui_commands)
