trunnion_tests(USES core_playback ui_plot)
