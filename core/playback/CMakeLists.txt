trunnion_layer(USES core_editor core_simulation PRIVATE fmt::fmt Threads::Threads)
