target_sources(retort_core PRIVATE
    group_form.cpp
    praison_form.cpp
    team_file.cpp
    team_library.cpp
    team_rules.cpp
    yaml_fields.cpp
    yaml_tree.cpp
)
target_link_libraries(retort_core PRIVATE yaml-cpp::yaml-cpp)

file(GLOB shipped_teams CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/teams/*.yaml)
add_library(retort_teams STATIC)
target_link_libraries(retort_teams PRIVATE Qt6::Core)
qt_add_resources(retort_teams teams PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shipped_teams})
target_link_libraries(retort_core PRIVATE retort_teams)
