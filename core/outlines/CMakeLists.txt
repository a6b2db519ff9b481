trunnion_layer(USES core_meshes PRIVATE fmt::fmt)
