trunnion_layer(USES core_playback ui_render ui_actions)
