# The toolchain of `packaging/dev check-windows`: MinGW's GCC, headers and libraries.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_CXX_COMPILER ${RETORT_CACHE}/mingw/bin/x86_64-w64-mingw32-g++)
set(CMAKE_RC_COMPILER ${RETORT_CACHE}/mingw/bin/x86_64-w64-mingw32-windres)
set(CMAKE_AR ${RETORT_CACHE}/mingw/bin/x86_64-w64-mingw32-gcc-ar)
set(CMAKE_RANLIB /bin/true)
# Stopping before the machine code takes a third less time, and still gives every symbol.
set(retort_compile_options -flto -flto-compression-level=0 -pipe --param=ggc-min-heapsize=800000)

set(retort_qt_platform win32-g++)
set(retort_qt_definitions WIN32 WIN64 UNICODE _UNICODE MINGW_HAS_SECURE_API=1)
