trunnion_tests(WINDOW USES app_workspace)
target_sources(test_monkey PRIVATE ../editing/editor_window.cpp)
