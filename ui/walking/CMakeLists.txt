trunnion_layer(USES core_playback ui_viewport)
