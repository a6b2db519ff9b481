trunnion_tests(WINDOW USES app_workspace)
target_sources(test_job PRIVATE ../editing/editor_window.cpp)
