find_library(CSV_LIBRARY csv REQUIRED)
trunnion_layer(USES core_assembly PRIVATE core_site Boost::headers fmt::fmt ${CSV_LIBRARY})
