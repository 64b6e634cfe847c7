# The programs that `packaging/dev bench` times. They are no tests, and only that command builds them.
add_custom_target(bench_drivers)

# retort_add_driver(NAME [SOURCES ...] [LIBRARIES ...]) builds NAME_driver.cpp.
function(retort_add_driver name)
    cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES" ${ARGN})
    add_executable(${name}_driver EXCLUDE_FROM_ALL ${name}_driver.cpp ${ARG_SOURCES})
    target_link_libraries(${name}_driver PRIVATE retort_test_support ${ARG_LIBRARIES})
    set_target_properties(${name}_driver PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_dependencies(bench_drivers ${name}_driver)
endfunction()

retort_add_driver(cells)
retort_add_driver(completion)
retort_add_driver(databases)
retort_add_driver(features LIBRARIES retort_ui retort_translations KF6::SyntaxHighlighting)
retort_add_driver(model)
retort_add_driver(pages LIBRARIES retort_ui retort_translations)
retort_add_driver(window LIBRARIES retort_ui retort_translations)
