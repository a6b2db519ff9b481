trunnion_tests(WINDOW USES app_workspace)
