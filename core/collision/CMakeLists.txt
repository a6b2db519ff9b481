trunnion_layer(USES core_geometry PRIVATE PkgConfig::Bullet)
