target_sources(retort_core PRIVATE
    bundle.cpp
    chat_export.cpp
    chat_files.cpp
    html_page.cpp
    markdown_page.cpp
    notebook.cpp
    passages.cpp
    python_text.cpp
    recipe.cpp
    safe_markdown.cpp
    script.cpp
    zip_writer.cpp
)
target_link_libraries(retort_core PRIVATE LibArchive::LibArchive)

file(GLOB export_parts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/export/*.*)
add_library(retort_export STATIC)
target_link_libraries(retort_export PRIVATE Qt6::Core)
qt_add_resources(retort_export export_parts PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${export_parts})
target_link_libraries(retort_core PRIVATE retort_export)
