cmake_minimum_required(VERSION 3.25)
project(Retort VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

set(RETORT_RUNTIME_DIR "" CACHE PATH "Folder with python/ and runtime/, linked beside the built program")

find_package(Qt6 6.8 REQUIRED COMPONENTS Core Gui Widgets Network Concurrent Sql Svg Test LinguistTools)
find_package(KF6SyntaxHighlighting REQUIRED)
find_package(Qt6Keychain REQUIRED)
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

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(translations)
add_subdirectory(app)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()

include(packaging/install.cmake)
