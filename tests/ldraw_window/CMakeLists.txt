trunnion_tests(WINDOW USES app_workspace)
target_sources(test_ldraw_window PRIVATE ../editing/editor_window.cpp ../ldraw/small_library.cpp)
