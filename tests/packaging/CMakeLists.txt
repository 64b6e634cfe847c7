if(CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux")
    find_program(RETORT_TEST_PYTHON python3 HINTS ${RETORT_RUNTIME_DIR}/python/bin NO_CMAKE_FIND_ROOT_PATH)
    add_test(NAME dev_script COMMAND ${RETORT_TEST_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/dev_script_test.py)
    add_test(NAME catalogues
        COMMAND ${RETORT_TEST_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/catalogues_test.py $<TARGET_FILE:Qt6::lupdate>)
    add_test(NAME command_help
        COMMAND ${RETORT_TEST_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/command_help_test.py $<TARGET_FILE:retort>)
    add_test(NAME bundle_checks
        COMMAND ${RETORT_TEST_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/bundle_checks_test.py ${CMAKE_READELF})
    set_tests_properties(dev_script catalogues bundle_checks command_help PROPERTIES TIMEOUT 120)
    foreach(name macos_package release windows_bundle)
        add_test(NAME ${name} COMMAND ${RETORT_TEST_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
        set_tests_properties(${name} PROPERTIES TIMEOUT 120)
    endforeach()
endif()
