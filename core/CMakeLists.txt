add_library(retort_core STATIC)
target_include_directories(retort_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(retort_core SYSTEM PRIVATE ${CMARK_GFM_INCLUDE_DIR} ${DTL_INCLUDE_DIR})
# Some releases of cmark-gfm include a config.h that they do not install. C++ needs nothing from it.
file(CONFIGURE OUTPUT cmark/config.h CONTENT "")
target_include_directories(retort_core SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/cmark)
if(WIN32)
    # vcpkg builds cmark-gfm only as a static library, but its headers assume a DLL.
    target_compile_definitions(retort_core PRIVATE CMARK_GFM_STATIC_DEFINE CMARK_GFM_EXTENSIONS_STATIC_DEFINE)
endif()
target_link_libraries(retort_core
    PUBLIC Qt6::Core Qt6::Network Qt6::Concurrent nlohmann_json::nlohmann_json
    PRIVATE LibArchive::LibArchive yaml-cpp::yaml-cpp Qt6::Sql Qt6Keychain::Qt6Keychain ${CMARK_GFM_EXTENSIONS_LIBRARY} ${CMARK_GFM_LIBRARY})
# Angle brackets keep the checkout's path out of the header, so that clones share ccache's results.
target_precompile_headers(retort_core PRIVATE <core/base/precompiled.h>)

# A new file needs no line here. Only the folders that are built differently have lists of their own.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/core/(base/platform/|sandbox/backends/local/|features/server/http_listener)")
retort_add_sources(retort_core ${sources})
add_subdirectory(base/platform)
add_subdirectory(sandbox/backends/local)
add_subdirectory(features/server)
retort_group_by_folder(retort_core)
target_link_libraries(retort_core PRIVATE retort_resources)
