trunnion_tests(WINDOW USES app_workspace)
target_sources(test_walking PRIVATE ../editing/editor_window.cpp ../playback/machines.cpp)
