trunnion_layer(USES core_snapping)
