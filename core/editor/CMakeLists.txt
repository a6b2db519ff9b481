trunnion_layer(USES core_snapping core_scene)
