# The usual libraries, with the clang that `packaging/dev sanitize` installed in place of their compiler.

include(${CMAKE_CURRENT_LIST_DIR}/../toolchain.cmake)

set(RETORT_SANITIZERS_DIR "${RETORT_RUNTIME_DIR}/sanitizers")
set(CMAKE_CXX_COMPILER "${RETORT_SANITIZERS_DIR}/bin/clang++-22")
set(CMAKE_CXX_FLAGS_INIT --no-default-config)
if(retort_processor)
    set(CMAKE_CXX_COMPILER_TARGET ${retort_processor}-conda-linux-gnu)
    set(CMAKE_CXX_COMPILER_EXTERNAL_TOOLCHAIN "${retort_prefix}")
    string(APPEND CMAKE_CXX_FLAGS_INIT " \"--sysroot=${retort_prefix}/${CMAKE_CXX_COMPILER_TARGET}/sysroot\"")
    string(APPEND CMAKE_EXE_LINKER_FLAGS_INIT " \"-L${retort_prefix}/lib\"")
else()
    cmake_host_system_information(RESULT retort_platform QUERY OS_PLATFORM)
    set(CMAKE_CXX_COMPILER_TARGET ${retort_platform}-linux-gnu)
    string(APPEND CMAKE_CXX_FLAGS_INIT " --sysroot=/")
endif()
string(APPEND CMAKE_EXE_LINKER_FLAGS_INIT " -fuse-ld=lld")

if(RETORT_CCACHE)
    # The first spares a run of the preprocessor. The second keeps the build folder's path out of the hash.
    list(INSERT CMAKE_CXX_COMPILER_LAUNCHER 1 CCACHE_DEPEND=1 CCACHE_NOHASHDIR=1 CCACHE_COMPILERTYPE=clang)
endif()
