trunnion_tests(USES core_playback)
