trunnion_layer(USES core_base Qt6::Test)
