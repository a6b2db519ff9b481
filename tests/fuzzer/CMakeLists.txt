# libFuzzer's way into tests/fuzz. Any compiler checks it, but only the preset `fuzz` can link it.
add_library(fuzzer_entry OBJECT)
trunnion_sources(fuzzer_entry ${CMAKE_CURRENT_SOURCE_DIR} plain_headers)
if(TRUNNION_FUZZER)
    add_executable(fuzzer ../fuzz/parsers.cpp)
    target_link_libraries(fuzzer PRIVATE fuzzer_entry core_io core_lots core_script core_site ui_media -fsanitize=fuzzer)
endif()
