trunnion_layer(USES core_operations)
