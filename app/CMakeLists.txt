trunnion_subfolders()

add_executable(trunnion main.cpp)
target_link_libraries(trunnion PRIVATE app_cli)
