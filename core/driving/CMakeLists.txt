trunnion_layer(USES core_playback)
