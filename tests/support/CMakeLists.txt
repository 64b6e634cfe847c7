add_library(retort_test_support STATIC
    loopback_server.cpp
    scripted_server.cpp
    suites.cpp
)
target_link_libraries(retort_test_support PUBLIC retort_core Qt6::Test)
target_compile_definitions(retort_test_support PUBLIC RETORT_TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")
