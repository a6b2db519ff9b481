set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS) # The moc of Qt 6.4 cannot read <concepts>.
trunnion_layer(USES core_properties resources PRIVATE Qt6::Svg Threads::Threads)
