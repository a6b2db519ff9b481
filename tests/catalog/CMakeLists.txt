trunnion_tests(USES core_catalog)
