trunnion_layer(USES core_properties)
