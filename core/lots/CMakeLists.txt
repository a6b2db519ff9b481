trunnion_layer(USES core_assembly PRIVATE fmt::fmt)
