trunnion_tests(WINDOW USES app_workspace Qt6::Network)
target_sources(test_media PRIVATE ../editing/editor_window.cpp)
add_dependencies(test_media trunnion)
