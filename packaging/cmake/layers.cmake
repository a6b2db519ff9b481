# A layer is a folder built as a library, named after its path: core/model is core_model.

function(trunnion_precompiled_headers name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES;HEADERS")
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PUBLIC glm::glm tl::expected tsl::robin_map ${arg_LIBRARIES})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_precompile_headers(${name} PRIVATE <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map>
        <memory> <numeric> <optional> <set> <span> <string> <unordered_map> <unordered_set> <variant> <vector>
        <glm/glm.hpp> <glm/gtc/quaternion.hpp> <tl/expected.hpp> <tsl/robin_map.h> <tsl/robin_set.h> ${arg_HEADERS})
    # No two precompiled headers have the same bytes, so ccache identifies one by this instead.
    get_target_property(headers ${name} PRECOMPILE_HEADERS)
    file(CONFIGURE OUTPUT CMakeFiles/${name}.dir/cmake_pch.hxx.gch.sum CONTENT "${headers} ${Qt6_VERSION} ${glm_VERSION}")
endfunction()

trunnion_precompiled_headers(plain_headers)
set(qt_classes <QAbstractItemView> <QAction> <QApplication> <QBoxLayout> <QDialog> <QDir> <QLabel> <QMainWindow> <QMenu>
    <QMouseEvent> <QPainter> <QPointer> <QSettings> <QTimer>)
trunnion_precompiled_headers(qt_headers LIBRARIES Qt6::Widgets HEADERS ${qt_classes})
target_compile_definitions(qt_headers PUBLIC QT_NO_KEYWORDS)
if(BUILD_TESTING)
    # Tests spend their time in the product, so their own code is built for a quick compile.
    trunnion_precompiled_headers(test_headers LIBRARIES Qt6::Widgets Qt6::Test HEADERS ${qt_classes} <QTest> <random>)
    target_compile_definitions(test_headers PUBLIC QT_NO_KEYWORDS)
    target_compile_options(test_headers PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
endif()

# Gives a target the sources below `folder`, and the precompiled headers `headers`.
function(trunnion_sources target folder headers)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    target_sources(${target} PRIVATE ${sources})
    target_link_libraries(${target} PUBLIC ${headers})
    target_precompile_headers(${target} REUSE_FROM ${headers})
    if(NOT headers STREQUAL plain_headers)
        set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
        # While this stamp stands, AUTOMOC overlooks files that are new to the folder.
        file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
    endif()
endfunction()

# trunnion_layer(USES layers... PRIVATE libraries...) builds the current folder.
function(trunnion_layer)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "USES;PRIVATE")
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    string(REPLACE "/" "_" target ${path})
    add_library(${target} STATIC)
    if(path MATCHES "^core/")
        trunnion_sources(${target} ${CMAKE_CURRENT_SOURCE_DIR} plain_headers)
    else()
        trunnion_sources(${target} ${CMAKE_CURRENT_SOURCE_DIR} qt_headers)
    endif()
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
    set_target_properties(${target} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
    set_property(GLOBAL APPEND_STRING PROPERTY TRUNNION_LAYERS
                 "list(APPEND layers ${target})\nset(folder_${target} ${path})\nset(uses_${target} ${arg_USES} ${arg_PRIVATE})\n")
endfunction()

# Makes the build fail when a layer includes another that it does not use.
function(trunnion_check_layers)
    get_property(layers GLOBAL PROPERTY TRUNNION_LAYERS)
    file(CONFIGURE OUTPUT layers.cmake CONTENT "@layers@" @ONLY)
    add_custom_target(check_layers ALL WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                      COMMAND ${CMAKE_COMMAND} -DLAYERS=${CMAKE_CURRENT_BINARY_DIR}/layers.cmake
                              -P packaging/cmake/check_layers.cmake)
endfunction()

# Turns data/*.json into a list of string literals to #include, so that the core needs no files at run time.
function(trunnion_embed_data target header)
    file(GLOB files CONFIGURE_DEPENDS data/*.json)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    set(literals)
    set(separator)
    foreach(file IN LISTS files)
        file(READ ${file} contents)
        string(APPEND literals "${separator}R\"json(${contents})json\"")
        set(separator ",\n")
    endforeach()
    file(CONFIGURE OUTPUT ${header} CONTENT "@literals@" @ONLY)
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

# Lists the texts under `keys` in the embedded data as Text::tr() calls, in a source that lupdate reads.
function(trunnion_data_texts header keys source)
    file(READ ${CMAKE_CURRENT_BINARY_DIR}/${header} literals)
    string(REGEX MATCHALL "\"(${keys})\": \"[^\"]*\"" texts "${literals}")
    list(TRANSFORM texts REPLACE "^\"[a-z]*\": (.*)" "Text::tr(\\1)")
    list(REMOVE_DUPLICATES texts)
    list(JOIN texts ",\n" texts)
    cmake_path(GET source STEM name)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT
         "#include \"core/base/text.h\"\nnamespace trunnion {\nconst std::vector<Text> @name@ = {\n@texts@};\n}\n")
endfunction()

# Adds each subfolder that has a CMakeLists.txt.
function(trunnion_subfolders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()
