trunnion_tests(USES core_site)
