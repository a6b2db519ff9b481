trunnion_tests()
