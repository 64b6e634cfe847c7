add_subdirectory(support)
add_subdirectory(packaging)

# One program from many QtTest classes keeps linking cheap. Each *_test.cpp is also a CTest test of its own.
function(retort_add_tests target)
    cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES" ${ARGN})
    add_executable(${target} ${ARG_SOURCES})
    target_link_libraries(${target} PRIVATE retort_test_support ${ARG_LIBRARIES})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    # AUTOMOC looks at new sources only once a CMake file has changed, which a glob alone does not bring about.
    file(CONFIGURE OUTPUT ${target}_sources.cmake CONTENT "# ${ARG_SOURCES}\n")
    include(${CMAKE_CURRENT_BINARY_DIR}/${target}_sources.cmake)
    foreach(source ${ARG_SOURCES})
        if(source MATCHES "([a-z_]+)_test\\.cpp$")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${target} ${CMAKE_MATCH_1})
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES TIMEOUT 600)
        endif()
    endforeach()
endfunction()

file(GLOB_RECURSE core_tests CONFIGURE_DEPENDS core/*.cpp)
retort_add_tests(core_tests SOURCES support/core_main.cpp ${core_tests})
target_precompile_headers(core_tests PRIVATE <core/base/precompiled.h> <QTest> <QSignalSpy>)

file(GLOB e2e_tests CONFIGURE_DEPENDS e2e/*.cpp)
retort_add_tests(e2e_tests SOURCES support/core_main.cpp ${e2e_tests})
target_compile_definitions(e2e_tests PRIVATE RETORT_PROGRAM="$<TARGET_FILE:retort>")
add_dependencies(e2e_tests retort)

file(GLOB ui_tests CONFIGURE_DEPENDS ui/*.cpp)
retort_add_tests(ui_tests SOURCES support/ui_main.cpp ${ui_tests} LIBRARIES retort_ui retort_translations)
target_precompile_headers(ui_tests PRIVATE <ui/precompiled.h> <QTest>)
add_dependencies(ui_tests retort-svg)
# Windows on one display take the focus from each other.
set_tests_properties(access story transcript editor settings real_model PROPERTIES RESOURCE_LOCK display)
# It needs a model file; docs/building.md says how to run it.
set_tests_properties(real_model PROPERTIES DISABLED ON)

add_test(NAME type_names COMMAND ${CMAKE_COMMAND} -P tests/type_names.cmake WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
