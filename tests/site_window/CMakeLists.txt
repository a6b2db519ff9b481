trunnion_tests(WINDOW USES app_workspace)
target_sources(test_site_window PRIVATE ../editing/editor_window.cpp)
