trunnion_layer(USES core_playback ui_plot ui_inspector ui_files)
