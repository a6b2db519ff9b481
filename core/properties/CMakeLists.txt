trunnion_layer(USES core_geometry)
