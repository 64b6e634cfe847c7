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
