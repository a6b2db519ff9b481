trunnion_tests(USES core_simulation fmt::fmt)
