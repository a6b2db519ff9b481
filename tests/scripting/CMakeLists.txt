trunnion_tests(USES core_script)
