# These libraries are slow to load and most documents need none of them, so they are in a module of their own.
find_package(Qt6 REQUIRED COMPONENTS Multimedia Pdf)
pkg_check_modules(FFmpeg REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswscale libswresample)

add_library(ui_codecs_module MODULE)
trunnion_sources(ui_codecs_module ${CMAKE_CURRENT_SOURCE_DIR} qt_headers)
target_link_libraries(ui_codecs_module PRIVATE core_base PkgConfig::FFmpeg Qt6::Multimedia Qt6::Pdf)
set_target_properties(ui_codecs_module PROPERTIES OUTPUT_NAME trunnion-codecs PREFIX "" DEFINE_SYMBOL ""
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/trunnion)
install(TARGETS ui_codecs_module DESTINATION lib/trunnion)

add_library(ui_codecs INTERFACE)
add_dependencies(ui_codecs ui_codecs_module)
