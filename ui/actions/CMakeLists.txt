trunnion_layer(USES ui_commands core_io)
