trunnion_layer(USES core_assembly PRIVATE core_solver Eigen3::Eigen)
