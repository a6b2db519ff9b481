trunnion_layer(USES ui_shell)
