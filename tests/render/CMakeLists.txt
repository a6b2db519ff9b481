trunnion_tests(WINDOW USES ui_render)
