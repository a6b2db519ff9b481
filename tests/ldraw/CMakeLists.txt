trunnion_tests(USES core_io core_lots core_steps PkgConfig::Zip)
