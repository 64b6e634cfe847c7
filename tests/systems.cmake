# The suites that Windows and macOS leave out, each with its reason. Every other suite is built and run on all three
# systems, and a single test function is left out with NEEDS (support/needs.h).
# `cmake -P tests/systems.cmake` prints the lists, and checks them.

cmake_policy(VERSION 3.25)

# leave_out(SYSTEMS REASON SUITE...)
macro(leave_out systems reason)
    foreach(system ${systems})
        list(APPEND left_out_on_${system} ${ARGN})
    endforeach()
    foreach(suite ${ARGN})
        set(why_not_${suite} "${reason}")
    endforeach()
endmacro()
set(both Windows macOS)

leave_out("${both}" "tests a part of Linux's own sandbox" bubblewrap cgroup)
leave_out("${both}" "stands in for Seatbelt with Linux's /proc" seatbelt_sandbox)
leave_out("${both}" "adopts orphans with prctl, and finds them in /proc" crash)
leave_out("${both}" "measures memory with glibc and /proc" steady_memory)
leave_out("${both}" "counts the forked workers inside bubblewrap" warm_up)
leave_out("${both}" "runs on a small disk in a mount namespace" any_sequence)
leave_out("${both}" "needs the stand-in for E2B, which uses bubblewrap" cloud_sandbox)
leave_out("${both}" "needs the tests' own dockerd, on the same disk" containers)
leave_out("${both}" "starts Debian's database servers with setpriv"
          chat_databases database_catalog database_commands database_connector database_login database_read_only
          database_types databases_window)
leave_out("${both}" "watches llama-server in /proc, and packaging/dev compiles that only on Linux" local_model)
leave_out("${both}" "runs Wine" wine_cells windows_installer)
leave_out("${both}" "checks the scripts and files of the checkout, which are the same everywhere, with Linux's tools"
          bundle_checks catalogues command_help dev_script macos_package release windows_bundle)

leave_out(Windows "tests confinement, and Windows has no local sandbox"
          backend_installs confinement hidden_files shared_folders)
leave_out(Windows "needs the chart renderer, which runs only in the local sandbox" chart_pages live_pages page_renderer)
leave_out(Windows "needs R or .NET, which run there only in a container"
          dotnet_cells dotnet_runtimes dotnet_window r_cells r_window)
leave_out(Windows "needs links and Unix's folders, and windows_rules and tests/win32 take its place"
          protected_folders removal)
leave_out(Windows "hands a socket to the guest as a descriptor, which only macOS does" proxy_login)
leave_out(Windows "expects code to run without a question, which needs the local sandbox" report_window)
leave_out(Windows "forks, and reads /proc" runaway)

# Takes out of a list of sources what this system does not build: those suites, and the helpers for other systems.
function(retort_keep_portable variable)
    if(WIN32)
        list(JOIN left_out_on_Windows | suites)
        list(FILTER ${variable} EXCLUDE REGEX "(/(${suites})_test|_linux|_posix)\\.cpp$")
    elseif(APPLE)
        list(JOIN left_out_on_macOS | suites)
        list(FILTER ${variable} EXCLUDE REGEX "(/(${suites})_test|_linux|_windows)\\.cpp$")
    else()
        list(FILTER ${variable} EXCLUDE REGEX "_windows\\.cpp$")
    endif()
    set(${variable} ${${variable}} PARENT_SCOPE)
endfunction()

function(retort_list_suites variable)
    file(GLOB_RECURSE suites ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/*_test.cpp ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/*_test.py)
    list(TRANSFORM suites REPLACE ".*/(.+)_test\\.[a-z]+$" "\\1")
    set(${variable} ${suites} PARENT_SCOPE)
endfunction()

function(retort_print_left_out system)
    retort_list_suites(suites)
    list(LENGTH suites all)
    list(LENGTH left_out_on_${system} left_out)
    math(EXPR kept "${all} - ${left_out}")
    message(STATUS "${system} has ${kept} of the ${all} test suites. Left out:")
    foreach(suite ${left_out_on_${system}})
        message(STATUS "  ${suite}: ${why_not_${suite}}")
    endforeach()
endfunction()

if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
    file(READ ${CMAKE_CURRENT_LIST_DIR}/../docs/dev/testing.md manual)
    string(REPLACE "\n" " " manual "${manual}")
    foreach(system ${both})
        retort_print_left_out(${system})
        retort_list_suites(unnamed)
        foreach(suite ${left_out_on_${system}})
            if(NOT suite IN_LIST unnamed)
                message(SEND_ERROR "${system} leaves out ${suite}, which is no suite, or is named twice")
            endif()
            list(REMOVE_ITEM unnamed ${suite})
        endforeach()
        list(LENGTH left_out_on_${system} count)
        if(NOT manual MATCHES "${system} has all but ${count}[^0-9]")
            message(SEND_ERROR "docs/dev/testing.md should say: ${system} has all but ${count}")
        endif()
    endforeach()
endif()
