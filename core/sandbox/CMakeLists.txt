target_sources(retort_core PRIVATE
    cgroup.cpp
    child_process.cpp
    container.cpp
    container_engine.cpp
    container_plan.cpp
    container_sandbox.cpp
    default_image.cpp
    disk_budget.cpp
    dotnet_runtimes.cpp
    engine_call.cpp
    guest.cpp
    host_sandbox.cpp
    interpreter.cpp
    process_sandbox.cpp
    sandbox.cpp
    seatbelt_profile.cpp
    shared_folders.cpp
    watchdog.cpp
)

if(UNIX)
    # On Linux only for the tests.
    target_sources(retort_core PRIVATE seatbelt.cpp seatbelt_sandbox.cpp)
endif()
if(LINUX)
    target_sources(retort_core PRIVATE bubblewrap.cpp font_cache.cpp local_sandbox.cpp seccomp_filter.cpp worker_cache.cpp)
    find_path(SECCOMP_INCLUDE_DIR seccomp.h REQUIRED)
    find_library(SECCOMP_LIBRARY seccomp REQUIRED)
    target_include_directories(retort_core SYSTEM PRIVATE ${SECCOMP_INCLUDE_DIR})
    target_link_libraries(retort_core PRIVATE ${SECCOMP_LIBRARY})
endif()

set(guest ${PROJECT_SOURCE_DIR}/resources/guest)
file(GLOB_RECURSE guest_files CONFIGURE_DEPENDS ${guest}/*.cs ${guest}/*.py ${guest}/*.sh ${guest}/*.txt)
add_library(retort_guest STATIC)
target_link_libraries(retort_guest PRIVATE Qt6::Core)
qt_add_resources(retort_guest guest PREFIX /guest BASE ${guest} FILES ${guest_files} OPTIONS --no-compress)
# Compiling the guest is a third of a sandbox's start. Any other version of Python ignores this and reads the source.
find_program(RETORT_GUEST_PYTHON NAMES python3 python PATHS ${RETORT_RUNTIME_DIR}/python PATH_SUFFIXES bin NO_DEFAULT_PATH)
if(RETORT_GUEST_PYTHON)
    set(bytecode ${CMAKE_CURRENT_BINARY_DIR}/guest.bytecode)
    add_custom_command(OUTPUT ${bytecode} DEPENDS ${guest_files}
        COMMAND ${RETORT_GUEST_PYTHON} -I -B ${guest}/precompile.py ${bytecode} VERBATIM)
    qt_add_resources(retort_guest compiled PREFIX /compiled BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${bytecode}
        OPTIONS --no-compress)
endif()
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
qt_add_resources(retort_guest image PREFIX /image BASE ${packaging} FILES ${packaging}/Dockerfile)
target_link_libraries(retort_core PRIVATE retort_guest)
