# Run by hand, not by ctest: see docs/performance.md.
find_package(Qt6 REQUIRED COMPONENTS PrintSupport)
add_executable(benchmarks)
trunnion_sources(benchmarks ${CMAKE_CURRENT_SOURCE_DIR} qt_headers)
target_sources(benchmarks PRIVATE ../media/stand_in.cpp)
target_link_libraries(benchmarks PRIVATE tests_support app_cli Qt6::Network Qt6::PrintSupport)
add_dependencies(benchmarks trunnion)
