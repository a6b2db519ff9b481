trunnion_layer(USES core_io core_editor Qt6::Test)
