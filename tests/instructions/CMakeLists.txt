find_package(Qt6 REQUIRED COMPONENTS PrintSupport)
trunnion_tests(WINDOW USES app_workspace Qt6::PrintSupport)
target_sources(test_instructions PRIVATE ../editing/editor_window.cpp)
add_dependencies(test_instructions trunnion)
