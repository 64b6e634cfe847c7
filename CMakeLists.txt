cmake_minimum_required(VERSION 3.25)
project(Retort VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(RETORT_IPYTHON ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/retort-ipython.zip)
set(RETORT_IPYTHON_NOTICES ${PROJECT_BINARY_DIR}/ipython-notices.txt)

set(RETORT_RUNTIME_DIR "" CACHE PATH "Folder with python/ and runtime/, linked beside the built program")
option(RETORT_UNITY_BUILD "Compile the files of a folder together" ON)
set(RETORT_UNITY_SIZE 12 CACHE STRING "The most files that are compiled together")

find_package(Qt6 6.8 REQUIRED COMPONENTS Core Gui Widgets Network Concurrent Sql Svg Test LinguistTools)
find_package(KF6SyntaxHighlighting REQUIRED)
find_package(Qt6Keychain REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(LibArchive REQUIRED)
find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)
find_path(CMARK_GFM_INCLUDE_DIR cmark-gfm.h REQUIRED)
find_library(CMARK_GFM_LIBRARY cmark-gfm REQUIRED)
find_library(CMARK_GFM_EXTENSIONS_LIBRARY cmark-gfm-extensions REQUIRED)

add_compile_definitions(QT_NO_CAST_FROM_BYTEARRAY QT_NO_CAST_TO_ASCII QT_NO_URL_CAST_FROM_STRING QT_NO_FOREACH)
if(NOT MSVC)
    # Designated initialisers leave out members on purpose.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
endif()

# The link lets the built program find its runtimes whatever HOME says.
if(RETORT_RUNTIME_DIR)
    file(CREATE_LINK ${RETORT_RUNTIME_DIR} ${PROJECT_BINARY_DIR}/runtimes SYMBOLIC)
endif()

# For globbed sources. AUTOMOC looks at new ones only once a CMake file has changed, which a glob does not bring about.
function(retort_add_sources target)
    target_sources(${target} PRIVATE ${ARGN})
    file(CONFIGURE OUTPUT ${target}_sources.cmake CONTENT "# ${ARGN}\n")
    include(${CMAKE_CURRENT_BINARY_DIR}/${target}_sources.cmake)
endfunction()

# Compiles a target's sources a folder at a time, which spares reading the same headers for each file. So the private
# names of one folder's files must differ. Adding a file regroups only its own folder.
function(retort_group_by_folder target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source ${sources})
        cmake_path(ABSOLUTE_PATH source NORMALIZE)
        cmake_path(IS_PREFIX PROJECT_BINARY_DIR ${source} is_generated)
        if(is_generated)
            continue()
        endif()
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} name)
        math(EXPR count_${name} "${count_${name}} + 1")
        math(EXPR part "(${count_${name}} - 1) / ${RETORT_UNITY_SIZE}")
        set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${name}_${part})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${RETORT_UNITY_BUILD} UNITY_BUILD_MODE GROUP UNITY_BUILD_RELOCATABLE ON)
endfunction()

add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(translations)
add_subdirectory(app)
# The window and the commands spend their time in Qt and in core, and compile a third sooner this way.
foreach(target retort_ui retort retort_http)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
endforeach()
# moc needs none of Qt's headers for these, and reading them is nearly all of its time.
set_target_properties(retort_core retort_ui retort PROPERTIES AUTOMOC_INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR})

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()

include(packaging/install.cmake)
