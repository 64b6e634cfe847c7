file(GLOB targets CONFIGURE_DEPENDS targets/*.cpp)
add_library(retort_fuzz_targets STATIC promises.cpp provider_rules.cpp ${targets})
set_target_properties(retort_fuzz_targets PROPERTIES AUTOMOC OFF)
target_link_libraries(retort_fuzz_targets PUBLIC retort_core)
target_precompile_headers(retort_fuzz_targets PRIVATE <core/base/precompiled.h>)

file(GLOB properties CONFIGURE_DEPENDS properties/*.cpp)
retort_add_tests(fuzz_tests SOURCES ../support/core_main.cpp ${CMAKE_CURRENT_SOURCE_DIR}/fuzz_replay_test.cpp ${properties} LIBRARIES retort_fuzz_targets)
target_precompile_headers(fuzz_tests PRIVATE <core/base/precompiled.h> <QTest>)

if(RETORT_SANITIZED)
    add_executable(retort-fuzz libfuzzer_entry.cpp)
    target_link_libraries(retort-fuzz PRIVATE retort_fuzz_targets)
    target_link_options(retort-fuzz PRIVATE -fsanitize=fuzzer)
    set_target_properties(retort-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

    add_executable(planted-fault planted_fault.cpp)
    set_target_properties(planted-fault PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endif()
