trunnion_tests(WINDOW USES app_cli)
target_sources(test_terrain PRIVATE ../editing/editor_window.cpp)
