trunnion_layer(USES ui_shell core_io)
