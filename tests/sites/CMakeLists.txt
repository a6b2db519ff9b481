trunnion_tests(USES core_lots core_site core_simulation)
