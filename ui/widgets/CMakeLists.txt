trunnion_layer(USES core_properties resources PRIVATE Qt6::Svg Threads::Threads)
