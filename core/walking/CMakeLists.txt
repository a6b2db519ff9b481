trunnion_layer(USES core_scene PRIVATE core_contacts PkgConfig::Bullet)
