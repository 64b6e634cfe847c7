# Tests of core/base/platform/win32. It is a project of its own, since it needs no Qt: `packaging/dev check-windows` builds
# it with MinGW and runs it under Wine, and on Windows any compiler and `ctest` will do.
cmake_minimum_required(VERSION 3.25)
project(RetortWin32 VERSION 0.0.1 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(MINGW)
    add_compile_options(-Wall -Wextra -Werror -Wno-missing-field-initializers)
    add_link_options(-static -municode)
endif()

add_subdirectory(../../core/base/platform/win32 win32)
include(../../app/windows/resources.cmake)
link_libraries(retort_win32)

# A window program, as retort.exe is, behind the real retort.com.
add_executable(retort WIN32 puppet.cpp)
retort_add_windows_resources(retort)
target_link_options(retort PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/ENTRY:wmainCRTStartup>)
add_executable(puppet puppet.cpp)

add_executable(win32_tests console_checks.cpp folder_checks.cpp job_checks.cpp main.cpp)
add_dependencies(win32_tests puppet retort retort-console)

enable_testing()
foreach(group folder job console)
    add_test(NAME ${group} COMMAND win32_tests ${group})
    set_tests_properties(${group} PROPERTIES TIMEOUT 120)
endforeach()
