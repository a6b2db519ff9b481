trunnion_layer(USES core_geometry resources PRIVATE Qt6::Svg)
