# Any compiler checks this, but only the preset `threads` links it, and leaves it uninstrumented.
add_library(qt_handovers OBJECT handovers.cpp)
target_link_libraries(qt_handovers PRIVATE Qt6::Core)
if(watches_threads)
    target_compile_options(qt_handovers PRIVATE -fno-sanitize=thread)
    file(STRINGS handovers.cpp wrapped REGEX "\"__wrap_")
    list(TRANSFORM wrapped REPLACE ".*\"__wrap_([^\"]*)\".*" "LINKER:--wrap=\\1")
    target_link_options(qt_handovers INTERFACE ${wrapped})
endif()
