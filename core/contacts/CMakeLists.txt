trunnion_layer(USES core_solver PRIVATE PkgConfig::Bullet)
