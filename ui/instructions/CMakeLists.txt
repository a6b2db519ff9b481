find_package(Qt6 REQUIRED COMPONENTS PrintSupport)
trunnion_layer(USES core_steps ui_lots ui_export_menu PRIVATE Qt6::PrintSupport)
