# Run by hand, not by ctest: see docs/performance.md.
add_executable(benchmarks)
trunnion_sources(benchmarks ${CMAKE_CURRENT_SOURCE_DIR} qt_headers)
target_link_libraries(benchmarks PRIVATE tests_support app_cli)
add_dependencies(benchmarks trunnion)
