# What `cmake --install` gives. Each system's folder has its own rules; this file has what they share.

if(WIN32 OR APPLE OR EXISTS ${QT6_INSTALL_PREFIX}/conda-meta)
    set(bundle_by_default ON)
else()
    set(bundle_by_default OFF)
endif()
option(RETORT_BUNDLE "Install Qt, the other libraries and uv with the program" ${bundle_by_default})
set(RETORT_NOTICE_ARGUMENTS "" CACHE STRING "For packaging/notices.py: where the bundled libraries come from")

file(GLOB RETORT_QT_LANGUAGES RELATIVE ${PROJECT_SOURCE_DIR}/translations ${PROJECT_SOURCE_DIR}/translations/retort_*.ts)
list(TRANSFORM RETORT_QT_LANGUAGES REPLACE "^retort_(.*)\\.ts$" "\\1")
list(REMOVE_ITEM RETORT_QT_LANGUAGES en)

# Sets RETORT_<NAME>, unless it was given. Only installing needs the program, so only installing fails without it.
function(retort_find_program name)
    string(TOUPPER RETORT_${name} variable)
    find_program(${variable} NAMES ${name} ${ARGN} NO_CMAKE_FIND_ROOT_PATH
        HINTS ${RETORT_RUNTIME_DIR}/runtime/bin ${RETORT_RUNTIME_DIR}/python/bin)
    if(NOT ${variable})
        install(CODE "message(FATAL_ERROR \"${name} was not found. Install it, or set ${variable}, and configure again.\")")
    endif()
endfunction()

function(retort_install_program name destination)
    retort_find_program(${name})
    string(TOUPPER RETORT_${name} variable)
    if(${variable})
        file(REAL_PATH ${${variable}} program)
        install(PROGRAMS ${program} DESTINATION ${destination})
    endif()
endfunction()

function(retort_install_documents destination)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${destination})
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/resources/examples DESTINATION ${destination}
        PATTERN __pycache__ EXCLUDE)
endfunction()

# Runs a Python script while installing. In its arguments, <TREE> is the folder that is being installed to.
function(retort_run_at_install script)
    if(WIN32)
        # There, python3 is usually a stub that opens the shop.
        find_program(RETORT_PYTHON3 python NO_CMAKE_FIND_ROOT_PATH)
    endif()
    retort_find_program(python3 python)
    set(command "")
    foreach(word ${RETORT_PYTHON3} -B -E -s ${script} ${ARGN})
        string(REPLACE "\\" "\\\\" word "${word}")
        string(REPLACE "<TREE>" "\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}" word "${word}")
        string(APPEND command " \"${word}\"")
    endforeach()
    install(CODE "execute_process(COMMAND${command} COMMAND_ERROR_IS_FATAL ANY)")
endfunction()

set(ipython_component --component "IPython and the Python packages that it needs, in retort-ipython.zip" -
    "BSD, MIT, ISC, Apache-2.0 and PSF-2.0" - ${RETORT_IPYTHON_NOTICES})

# Comes last, since it describes what is there. Further arguments go to notices.py.
function(retort_install_notices destination)
    retort_run_at_install(${PROJECT_SOURCE_DIR}/packaging/notices.py --tree <TREE> ${ipython_component}
        --output <TREE>/${destination}/THIRD-PARTY-NOTICES.txt ${RETORT_NOTICE_ARGUMENTS} ${ARGN})
endfunction()

if(WIN32)
    include(${CMAKE_CURRENT_LIST_DIR}/windows/install.cmake)
elseif(APPLE)
    include(${CMAKE_CURRENT_LIST_DIR}/macos/install.cmake)
else()
    include(${CMAKE_CURRENT_LIST_DIR}/linux/install.cmake)
endif()
