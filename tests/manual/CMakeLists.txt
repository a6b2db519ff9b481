trunnion_tests(WINDOW USES core_lots core_script core_site)
add_dependencies(test_manual trunnion)
