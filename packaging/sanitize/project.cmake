# What the `sanitize` preset adds to the project.

set(RETORT_SANITIZED ON)

# retort-svg holds its memory to less than the sanitizer maps for itself.
set(checked "$<NOT:$<IN_LIST:$<TARGET_PROPERTY:NAME>,retort-svg$<SEMICOLON>retort_filter>>")
set(checks -fsanitize=address,undefined,float-cast-overflow)
add_compile_options(
    $<${checked}:${checks}>
    -fno-sanitize-recover=all
    -fsanitize-address-outline-instrumentation
    -Wno-missing-designated-field-initializers
    # Lets one clone use the precompiled headers that another left in ccache.
    "SHELL:-Xclang -fno-pch-timestamp -Xclang -fno-validate-pch -Xclang -fmodules-embed-all-files")
add_link_options($<${checked}:${checks}>)

add_library(retort_sanitizer_options OBJECT ${CMAKE_CURRENT_LIST_DIR}/options.cpp)
target_compile_definitions(retort_sanitizer_options PRIVATE
    RETORT_REPORTS="${PROJECT_BINARY_DIR}/reports/report"
    RETORT_SYMBOLIZER="${RETORT_SANITIZERS_DIR}/bin/llvm-symbolizer-22")

function(retort_finish_sanitizing folder)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    foreach(target ${targets})
        get_target_property(type ${target} TYPE)
        if(type STREQUAL "EXECUTABLE" AND NOT target STREQUAL "retort-svg")
            target_link_libraries(${target} PRIVATE retort_sanitizer_options)
        endif()
        if(target STREQUAL "retort_core")
            target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
        elseif(target MATCHES "^(e2e_tests|retort_test_support)$")
            target_precompile_headers(${target} PRIVATE <core/base/precompiled.h> <QTest>)
        endif()
    endforeach()
    get_directory_property(folders DIRECTORY ${folder} SUBDIRECTORIES)
    foreach(inner ${folders})
        retort_finish_sanitizing(${inner})
    endforeach()
endfunction()
cmake_language(DEFER CALL retort_finish_sanitizing ${PROJECT_SOURCE_DIR})
