add_library(retort_test_support STATIC
    chat_bench.cpp
    e2b_stand_in.cpp
    loopback_server.cpp
    package_index.cpp
    scripted_server.cpp
    sql.cpp
    suites.cpp
)
target_link_libraries(retort_test_support PUBLIC retort_core Qt6::Test PRIVATE Qt6::Sql)
target_compile_definitions(retort_test_support PUBLIC RETORT_TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")
