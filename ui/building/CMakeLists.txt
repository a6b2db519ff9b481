trunnion_layer(USES core_explanation ui_shell)
