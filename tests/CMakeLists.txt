# trunnion_tests([WINDOW] USES layers...) builds the current folder into one Qt Test program, test_<folder>.
# WINDOW tests need a display; they get a private one when xvfb-run is installed.
find_program(XVFB_RUN xvfb-run)
string(REGEX MATCH "sanitize=thread" watches_threads "${CMAKE_CXX_FLAGS}")
find_package(Qt6 REQUIRED COMPONENTS Network)
# The precompiled header was built without QT_NETWORK_LIB, and GCC would refuse it.
set_target_properties(Qt6::Network PROPERTIES INTERFACE_COMPILE_DEFINITIONS "")

function(trunnion_tests)
    cmake_parse_arguments(PARSE_ARGV 0 arg "WINDOW" "" "USES")
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
    add_executable(test_${name})
    trunnion_sources(test_${name} ${CMAKE_CURRENT_SOURCE_DIR} test_headers)
    target_link_libraries(test_${name} PRIVATE tests_support ${arg_USES} $<$<BOOL:${watches_threads}>:qt_handovers>)
    set(display)
    if(arg_WINDOW AND XVFB_RUN)
        # With a temporary authority file, xvfb-run now and then fails while removing it.
        set(display ${XVFB_RUN} --auto-servernum --auth-file=${CMAKE_CURRENT_BINARY_DIR}/Xauthority
            "--server-args=-screen 0 1920x1200x24")
    endif()
    add_test(NAME ${name} COMMAND ${display} $<TARGET_FILE:test_${name}>)
    set_tests_properties(${name} PROPERTIES TIMEOUT 600
                         ENVIRONMENT "TRUNNION_SOURCE_DIR=${PROJECT_SOURCE_DIR};QTEST_DISABLE_STACK_DUMP=1")
    if(NOT arg_WINDOW)
        set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    elseif(XVFB_RUN)
        set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT QT_QPA_PLATFORM=xcb)
    endif()
endfunction()

trunnion_subfolders()
