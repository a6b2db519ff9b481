trunnion_layer(USES core_base PRIVATE Boost::headers)
