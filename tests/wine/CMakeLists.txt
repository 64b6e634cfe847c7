# Runs the guest's suites a second time, with Python for Windows in every sandbox on this computer.

add_library(retort_test_wine OBJECT wine_sandbox.cpp)
target_link_options(retort_test_wine INTERFACE LINKER:--wrap=_ZN6retort11makeSandboxERKNS_14SandboxOptionsE)
target_link_libraries(retort_test_wine PRIVATE retort_test_support)
target_link_libraries(core_tests PRIVATE retort_test_wine)
