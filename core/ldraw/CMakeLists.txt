pkg_check_modules(Zip REQUIRED IMPORTED_TARGET GLOBAL libzip)
trunnion_layer(USES core_geometry PRIVATE PkgConfig::Zip Boost::headers fmt::fmt)
