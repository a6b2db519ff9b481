trunnion_tests(USES ui_files)
