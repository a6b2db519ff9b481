trunnion_layer(USES core_operations core_lots PRIVATE Boost::headers)
