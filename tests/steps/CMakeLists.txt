trunnion_tests(USES core_steps)
