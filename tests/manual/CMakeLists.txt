trunnion_tests(WINDOW USES app_workspace)
target_sources(test_manual PRIVATE ../editing/editor_window.cpp)
add_dependencies(test_manual trunnion)
