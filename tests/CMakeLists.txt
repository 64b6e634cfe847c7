set(RETORT_SUITES ".*" CACHE STRING "A regular expression for the test suites to build")

include(systems.cmake)
if(WIN32)
    retort_print_left_out(Windows)
elseif(APPLE)
    retort_print_left_out(macOS)
endif()
if(MINGW)
    # The tests are not optimised, and so have more functions than an ordinary object file can hold.
    add_compile_options(-Wa,-mbig-obj)
    # GCC takes the files that are compiled together for headers.
    add_compile_options(-Wno-subobject-linkage)
endif()
add_subdirectory(support)
add_subdirectory(packaging)
add_subdirectory(bench)
add_subdirectory(reader)

# One program from many QtTest classes keeps linking cheap. Each *_test.cpp is also a CTest test of its own.
function(retort_add_tests target)
    cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES" ${ARGN})
    retort_keep_portable(ARG_SOURCES)
    set(suites ${ARG_SOURCES})
    list(FILTER ARG_SOURCES EXCLUDE REGEX "_test\\.cpp$")
    list(FILTER suites INCLUDE REGEX "/(${RETORT_SUITES})_test\\.cpp$")
    add_executable(${target})
    retort_add_sources(${target} ${ARG_SOURCES} ${suites})
    retort_group_by_folder(${target})
    if(NOT MSVC)
        # Optimising the tests themselves takes far longer than it saves.
        target_compile_options(${target} PRIVATE -O0)
    endif()
    target_link_libraries(${target} PRIVATE retort_test_support ${ARG_LIBRARIES})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    if(WIN32)
        retort_add_windows_resources(${target})
    endif()
    foreach(source ${suites})
        string(REGEX REPLACE ".*/([a-z0-9_]+)_test\\.cpp$" "\\1" suite ${source})
        add_test(NAME ${suite} COMMAND ${target} ${suite})
        set_tests_properties(${suite} PROPERTIES TIMEOUT 600)
        if(target STREQUAL "ui_tests")
            # Windows on one display take the focus from each other. So these start first, with the others beside them.
            set_tests_properties(${suite} PROPERTIES RESOURCE_LOCK display COST 1000)
        endif()
    endforeach()
endfunction()

file(GLOB_RECURSE core_tests CONFIGURE_DEPENDS core/*.cpp)
retort_add_tests(core_tests SOURCES support/core_main.cpp ${core_tests})
target_precompile_headers(core_tests PRIVATE <core/base/precompiled.h> <QTest> <QSignalSpy>)

if(LINUX)
    add_executable(retort-test-keeper ../core/base/platform/keeper_posix.cpp support/keeper/marked_by_variable.cpp)
    target_include_directories(retort-test-keeper PRIVATE ${PROJECT_SOURCE_DIR})
    set_target_properties(retort-test-keeper PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_dependencies(core_tests retort-test-keeper)
    add_subdirectory(wine)
endif()

# llama-server's threads spin, so it crawls beside other work.
foreach(suite append_only local_model)
    if(TEST ${suite})
        set_tests_properties(${suite} PROPERTIES RUN_SERIAL ON)
    endif()
endforeach()

# Workers are new interpreters on macOS, not forks. This takes that route here too.
foreach(suite python_cells shell_cells stopping live code_check tool_service)
    if(LINUX AND TEST ${suite})
        add_test(NAME ${suite}_spawned COMMAND core_tests ${suite})
        set_tests_properties(${suite}_spawned PROPERTIES TIMEOUT 600
                             ENVIRONMENT "RETORT_SPAWN_WORKERS=1;RETORT_TEST_BACKENDS=host")
    endif()
endforeach()

file(GLOB e2e_tests CONFIGURE_DEPENDS e2e/*.cpp)
retort_add_tests(e2e_tests SOURCES support/core_main.cpp ${e2e_tests})
target_compile_definitions(e2e_tests PRIVATE RETORT_PROGRAM="$<TARGET_FILE:retort>")
add_dependencies(e2e_tests retort)

file(GLOB ui_tests CONFIGURE_DEPENDS ui/*.cpp)
retort_add_tests(ui_tests SOURCES support/ui_main.cpp core/model/tiny_gguf.cpp ${ui_tests} LIBRARIES retort_ui retort_translations)
target_precompile_headers(ui_tests PRIVATE <ui/precompiled.h> <QTest>)
add_dependencies(ui_tests retort-svg)
if(TEST real_model)
    # It needs a model file; docs/dev/testing.md says how to run it.
    set_tests_properties(real_model PROPERTIES DISABLED ON)
endif()

# These run here once more, as they would on Windows: on the host, and without what NEEDS leaves out there.
foreach(suite attachment edits_terminal export_dialog mirror own_code sandbox_choice)
    if(LINUX AND TEST ${suite})
        foreach(program core e2e ui)
            if(${program}_tests MATCHES "/${suite}_test")
                add_test(NAME ${suite}_as_windows COMMAND ${program}_tests ${suite})
            endif()
        endforeach()
        set_tests_properties(${suite}_as_windows PROPERTIES TIMEOUT 600
                             ENVIRONMENT "RETORT_TEST_AS=windows;QT_QPA_PLATFORM=offscreen")
    endif()
endforeach()

add_subdirectory(fuzz)

add_test(NAME systems COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/systems.cmake)
add_test(NAME type_names COMMAND ${CMAKE_COMMAND} -P tests/type_names.cmake WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME folder_order COMMAND ${CMAKE_COMMAND} -P tests/folder_order.cmake WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
