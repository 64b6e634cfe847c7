# The toolchain of `packaging/dev check-macos`: Clang and libc++, with zig's copy of macOS's C library.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
set(CMAKE_CXX_COMPILER ${retort_llvm}/clang-17 --driver-mode=g++)
set(CMAKE_CXX_COMPILER_TARGET arm64-apple-macos14.4)
set(CMAKE_AR ${retort_llvm}/llvm-ar)
set(CMAKE_RANLIB ${retort_llvm}/llvm-ranlib)
set(CMAKE_INSTALL_NAME_TOOL ${retort_llvm}/llvm-install-name-tool)

set(retort_libc ${RETORT_CACHE}/zig/lib/zig/libc)
set(retort_libraries ${RETORT_CACHE}/macos/lib)
string(APPEND CMAKE_CXX_FLAGS_INIT " -nostdlibinc -nostdinc++ -isystem \"${RETORT_CACHE}/clang/include/c++/v1\"")
string(PREPEND CMAKE_CXX_FLAGS_INIT "-idirafter \"${retort_libc}/include/any-macos-any\" ")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-fuse-ld=lld \"-L${retort_libc}/darwin\" \"-L${retort_libraries}\"")

set(retort_link_options --macos ${retort_libraries})
set(retort_qt_platform macx-clang)
