trunnion_layer(USES core_kinematics PRIVATE core_simulation Boost::headers fmt::fmt)
