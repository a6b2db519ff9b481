# The composition root may use every layer of the window.
file(GLOB layers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/ui/*/CMakeLists.txt)
list(TRANSFORM layers REPLACE "ui/(.*)/CMakeLists.txt" "ui_\\1")
trunnion_layer(USES ${layers} core_lots)
