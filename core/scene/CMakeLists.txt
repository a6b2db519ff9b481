trunnion_layer(USES core_assembly)
