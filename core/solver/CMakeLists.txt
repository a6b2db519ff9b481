trunnion_layer(USES core_assembly PRIVATE Eigen3::Eigen)
