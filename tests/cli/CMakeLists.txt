trunnion_tests(WINDOW)
add_dependencies(test_cli trunnion)
