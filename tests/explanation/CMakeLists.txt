trunnion_tests(USES core_gear_finder core_simulation core_solver Eigen3::Eigen)
