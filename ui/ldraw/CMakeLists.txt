trunnion_layer(USES ui_files ui_palette PRIVATE Qt6::Concurrent)
