trunnion_layer(USES ui_platform ui_shell core_io core_scene)
