find_package(meshoptimizer REQUIRED)
trunnion_layer(USES core_scene ui_widgets PRIVATE Qt6::3DCore Qt6::3DRender meshoptimizer::meshoptimizer)
