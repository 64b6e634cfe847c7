add_library(retort_ui STATIC)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX /ui/svg/)
retort_add_sources(retort_ui ${sources})
target_include_directories(retort_ui SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
target_link_libraries(retort_ui PUBLIC retort_core Qt6::Widgets PRIVATE Qt6::Svg KF6::SyntaxHighlighting)
target_precompile_headers(retort_ui PRIVATE <ui/precompiled.h>)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(retort_ui icons BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${icons})

add_executable(retort-svg svg/main.cpp)
target_link_libraries(retort-svg PRIVATE Qt6::Svg)
