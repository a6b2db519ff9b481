trunnion_tests(USES core_lots)
