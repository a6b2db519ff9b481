find_package(Qt6 REQUIRED COMPONENTS Network)
# The precompiled header was built without QT_NETWORK_LIB, and GCC would refuse it.
set_target_properties(Qt6::Network PROPERTIES INTERFACE_COMPILE_DEFINITIONS "")
trunnion_tests(WINDOW USES app_workspace Qt6::Network)
target_sources(test_media PRIVATE ../editing/editor_window.cpp)
add_dependencies(test_media trunnion)
