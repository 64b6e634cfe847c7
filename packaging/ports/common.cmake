# What the toolchains for Windows and macOS share. Both take the libraries' headers, moc and rcc from the toolchain
# for Linux. project.cmake and link.py put something else in the place of its libraries.

list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES RETORT_CACHE)
set(retort_prefix ${RETORT_CACHE}/toolchain)
set(retort_llvm ${RETORT_CACHE}/clang/bin)

set(CMAKE_MAKE_PROGRAM ${retort_prefix}/bin/ninja CACHE FILEPATH "Build tool")
set(CMAKE_PREFIX_PATH ${retort_prefix} ${retort_prefix}/usr)
set(CMAKE_FIND_ROOT_PATH ${retort_prefix})
foreach(kind INCLUDE LIBRARY PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(CMAKE_PROJECT_Retort_INCLUDE ${CMAKE_CURRENT_LIST_DIR}/project.cmake)

# The prefix has headers of the same names as the system's, so it comes last.
set(CMAKE_CXX_FLAGS_INIT "-O0 \"-I${CMAKE_CURRENT_LIST_DIR}/include\" -idirafter \"${retort_prefix}/include\"")
