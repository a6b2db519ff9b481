trunnion_tests(USES core_site core_simulation)
