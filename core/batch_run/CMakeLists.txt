trunnion_layer(USES core_io core_playback PRIVATE core_site)
