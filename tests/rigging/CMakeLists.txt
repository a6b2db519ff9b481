trunnion_tests(WINDOW USES app_workspace)
target_sources(test_rigging PRIVATE ../editing/editor_window.cpp ../routes/rigs.cpp)
