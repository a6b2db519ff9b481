trunnion_layer(USES core_explanation ui_palette ui_shell)
