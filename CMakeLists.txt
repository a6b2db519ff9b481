cmake_minimum_required(VERSION 3.25)
project(Trunnion VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Design and simulate construction-set mechanisms")

include(CTest)
include(packaging/cmake/toolchain.cmake)
include(packaging/cmake/layers.cmake)
include(GNUInstallDirs)

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(ui)
add_subdirectory(app)
trunnion_check_layers()
add_subdirectory(translations)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
