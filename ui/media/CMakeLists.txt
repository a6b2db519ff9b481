pkg_check_modules(TinyGLTF REQUIRED IMPORTED_TARGET tinygltf)
trunnion_layer(USES core_scene ui_codecs ui_render ui_shell PRIVATE PkgConfig::TinyGLTF Qt6::Concurrent)
