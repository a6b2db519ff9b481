set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS) # The moc of Qt 6.4 cannot read <concepts>.
trunnion_layer(USES ui_shell core_io)
