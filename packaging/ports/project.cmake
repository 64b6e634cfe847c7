# What a check for another system adds to the project. Which sources are built is still decided by the project.

set(RETORT_BUNDLE OFF CACHE BOOL "")
# Nothing is run, so nothing has to be packed.
file(TOUCH ${PROJECT_BINARY_DIR}/empty.zip)
set(RETORT_IPYTHON_ARCHIVE ${PROJECT_BINARY_DIR}/empty.zip CACHE FILEPATH "")
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${retort_compile_options}>")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_SKIP_RPATH ON)
set(RETORT_UNITY_SIZE 1000 CACHE STRING "")
# An error in one library then hides none in the next.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

# Lets CMake find the packages for Linux.
set(CMAKE_LIBRARY_ARCHITECTURE ${CMAKE_HOST_SYSTEM_PROCESSOR}-linux-gnu)
set(CMAKE_FIND_LIBRARY_SUFFIXES .so)
list(APPEND CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES ${retort_prefix}/include)
set(QT_NO_APPLE_SDK_AND_XCODE_CHECK ON)
set(CMAKE_DISABLE_FIND_PACKAGE_WrapVulkanHeaders ON)
add_library(WrapOpenGL::WrapOpenGL INTERFACE IMPORTED)
# Not every build of Qt can unpack it.
set(QT_FEATURE_zstd OFF)

set(CMAKE_CXX_LINKER_LAUNCHER ${RETORT_CACHE}/python/bin/python3 -B -E -s ${CMAKE_CURRENT_LIST_DIR}/link.py
    --llvm ${retort_llvm} ${retort_link_options} --)
set(CMAKE_CXX_USE_RESPONSE_FILE_FOR_LIBRARIES OFF)
set(CMAKE_CXX_USE_RESPONSE_FILE_FOR_OBJECTS OFF)

function(retort_adapt_libraries)
    set_target_properties(Qt6::Platform PROPERTIES
        INTERFACE_INCLUDE_DIRECTORIES ${retort_prefix}/lib/qt6/mkspecs/${retort_qt_platform}
        INTERFACE_COMPILE_DEFINITIONS "${retort_qt_definitions}")
    # Only the one for Linux needs D-Bus.
    set_target_properties(qt6keychain PROPERTIES INTERFACE_LINK_LIBRARIES Qt6::Core)
    get_directory_property(targets IMPORTED_TARGETS)
    foreach(target ${targets})
        get_target_property(type ${target} TYPE)
        if(type STREQUAL "SHARED_LIBRARY")
            get_target_property(file ${target} LOCATION)
            set_target_properties(${target} PROPERTIES IMPORTED_IMPLIB ${file})
        endif()
    endforeach()
endfunction()
cmake_language(DEFER CALL retort_adapt_libraries)

function(retort_check_only_syntax folder)
    set(system_for_moc -DQ_OS_MACOS -DQ_OS_UNIX)
    if(WIN32)
        set(system_for_moc -DQ_OS_WIN)
    endif()
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    foreach(target ${targets})
        set_property(TARGET ${target} APPEND PROPERTY CXX_COMPILER_LAUNCHER ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/syntax_only.sh)
        # Reading Qt's headers would be nearly all of moc's time, and tell it only which system this is.
        set_target_properties(${target} PROPERTIES CXX_LINKER_LAUNCHER true AUTOMOC_INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
            AUTOMOC_MOC_OPTIONS "${system_for_moc}")
    endforeach()
    get_directory_property(folders DIRECTORY ${folder} SUBDIRECTORIES)
    foreach(inner ${folders})
        retort_check_only_syntax(${inner})
    endforeach()
endfunction()
cmake_language(DEFER CALL retort_check_only_syntax ${PROJECT_SOURCE_DIR}/tests)
