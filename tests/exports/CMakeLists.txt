trunnion_tests(WINDOW USES app_workspace core_outlines)
target_sources(test_exports PRIVATE ../editing/editor_window.cpp)
add_dependencies(test_exports trunnion)
