trunnion_layer(USES core_records ui_inspector)
