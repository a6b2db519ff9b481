trunnion_tests(WINDOW USES app_workspace translations)
target_sources(test_languages PRIVATE ../editing/editor_window.cpp)
