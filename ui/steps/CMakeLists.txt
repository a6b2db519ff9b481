trunnion_layer(USES core_steps core_editor ui_shell)
