trunnion_tests(WINDOW USES ui_widgets)
add_dependencies(test_cli trunnion)
