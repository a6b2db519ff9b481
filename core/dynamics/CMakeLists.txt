trunnion_layer(USES core_solver PRIVATE Eigen3::Eigen)
