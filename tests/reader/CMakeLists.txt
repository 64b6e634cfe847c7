# The data reader's tests need pandas and the other libraries of Retort's own Python.
if(NOT CMAKE_CROSSCOMPILING)
    if(WIN32)
        # `packaging/dev test` installs it after the build.
        set(RETORT_READER_PYTHON ${PROJECT_BINARY_DIR}/runtimes/python/Scripts/python.exe)
    endif()
    find_program(RETORT_READER_PYTHON NAMES python3 python PATHS ${RETORT_RUNTIME_DIR}/python PATH_SUFFIXES bin
                 NO_DEFAULT_PATH)
    file(GLOB reader_tests CONFIGURE_DEPENDS *_test.py)
    foreach(source ${reader_tests})
        string(REGEX REPLACE ".*/([a-z0-9_]+)_test\\.py$" "reader_\\1" name ${source})
        add_test(NAME ${name} COMMAND ${RETORT_READER_PYTHON} -B ${source})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600)
    endforeach()
endif()
