trunnion_layer(USES ui_shell core_io core_scene)
