trunnion_layer(PRIVATE Boost::headers fmt::fmt)
