add_library(retort_ui STATIC
    chat/card_row.cpp
    chat/chat_header.cpp
    chat/chat_list.cpp
    chat/composer.cpp
    chat/documents.cpp
    chat/empty_chat.cpp
    chat/message_rows.cpp
    chat/row_canvas.cpp
    chat/row_widgets.cpp
    chat/rows.cpp
    chat/transcript_input.cpp
    chat/transcript_model.cpp
    chat/transcript_view.cpp
    chat_page.cpp
    dialogs.cpp
    editor/changes_view.cpp
    editor/code_editor.cpp
    editor/editor_pane.cpp
    editor/find_bar.cpp
    editor/gutter.cpp
    main_window.cpp
    main_window_settings.cpp
    output/console_view.cpp
    output/file_actions.cpp
    output/files_view.cpp
    output/output_pane.cpp
    output/output_text.cpp
    output/picture_cache.cpp
    output/picture_view.cpp
    settings/cloud_sandboxes.cpp
    settings/download_panel.cpp
    settings/first_run_page.cpp
    settings/form.cpp
    settings/limits_form.cpp
    settings/model_form.cpp
    settings/network_page.cpp
    settings/packages_page.cpp
    settings/python_panel.cpp
    settings/sandbox_form.cpp
    settings/settings_dialog.cpp
    status_bar.cpp
    theme/flat_style.cpp
    theme/syntax.cpp
    theme/theme.cpp
    widgets/banner.cpp
    widgets/button.cpp
    widgets/item_list.cpp
    widgets/parts.cpp
)
target_include_directories(retort_ui SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
target_link_libraries(retort_ui PUBLIC retort_core Qt6::Widgets PRIVATE Qt6::Svg KF6::SyntaxHighlighting)
target_precompile_headers(retort_ui PRIVATE <ui/precompiled.h>)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(retort_ui icons BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${icons})

add_executable(retort-svg svg/main.cpp)
target_link_libraries(retort-svg PRIVATE Qt6::Svg)
