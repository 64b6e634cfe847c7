# Points CMake at whatever `packaging/dev setup` installed. With nothing installed, the system's tools are used.

if("$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(retort_cache "$ENV{HOME}/.cache/retort")
else()
    set(retort_cache "$ENV{XDG_CACHE_HOME}/retort")
endif()
# Cached, so that a later regeneration under another HOME finds the same tools.
set(RETORT_RUNTIME_DIR "${retort_cache}" CACHE PATH "Folder with python/ and runtime/, linked beside the built program")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES RETORT_RUNTIME_DIR)
set(retort_prefix "${RETORT_RUNTIME_DIR}/toolchain")

file(GLOB retort_compiler "${retort_prefix}/bin/*-conda-linux-gnu-g++")
if(retort_compiler AND EXISTS "${retort_prefix}/.recipe")
    string(REGEX REPLACE ".*/([^/]+)-conda-linux-gnu-g\\+\\+$" "\\1" retort_processor "${retort_compiler}")
    set(CMAKE_CXX_COMPILER "${retort_compiler}")
    set(CMAKE_MAKE_PROGRAM "${retort_prefix}/bin/ninja" CACHE FILEPATH "Build tool")
    set(CMAKE_LIBRARY_ARCHITECTURE ${retort_processor}-linux-gnu)
    set(CMAKE_PREFIX_PATH "${retort_prefix}" "${retort_prefix}/usr")

    # The system's headers and libraries belong to another compiler and C library.
    set(CMAKE_FIND_ROOT_PATH "${retort_prefix}" "${retort_prefix}/${retort_processor}-conda-linux-gnu/sysroot")
    foreach(kind INCLUDE LIBRARY PACKAGE)
        set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
    endforeach()

    # Unlike RUNPATH, RPATH also serves the Debian libraries when they look for Qt.
    set(CMAKE_BUILD_RPATH "${retort_prefix}/lib")
    set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,--disable-new-dtags \"-Wl,-rpath-link,${retort_prefix}/lib\"")
endif()

find_program(RETORT_CCACHE ccache HINTS "${retort_prefix}/bin" NO_CMAKE_FIND_ROOT_PATH)
if(RETORT_CCACHE)
    # Relative paths let every clone and worktree share one cache.
    cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH retort_checkout)
    set(CMAKE_CXX_COMPILER_LAUNCHER env
        "CCACHE_DIR=${RETORT_RUNTIME_DIR}/ccache"
        "CCACHE_BASEDIR=${retort_checkout}"
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        "${RETORT_CCACHE}")
endif()
