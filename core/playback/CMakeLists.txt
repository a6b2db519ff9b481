trunnion_layer(USES core_editor core_simulation core_script core_walking PRIVATE fmt::fmt Threads::Threads)
