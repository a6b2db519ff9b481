trunnion_tests(USES core_simulation core_kinematics fmt::fmt)
