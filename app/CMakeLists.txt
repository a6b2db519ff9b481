trunnion_subfolders()

add_executable(trunnion main.cpp)
target_link_libraries(trunnion PRIVATE app_cli CLI11::CLI11)
target_compile_definitions(trunnion PRIVATE TRUNNION_VERSION="${PROJECT_VERSION}")
