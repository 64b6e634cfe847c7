add_executable(retort
    chats_command.cpp
    command_line.cpp
    doctor_command.cpp
    exec_command.cpp
    json_reporter.cpp
    main.cpp
    model_offer.cpp
    run_command.cpp
    setup_command.cpp
    terminal.cpp
    terminal_chat.cpp
    text_reporter.cpp
    window_command.cpp
)
target_link_libraries(retort PRIVATE retort_ui retort_translations)
target_compile_definitions(retort PRIVATE RETORT_VERSION="${PROJECT_VERSION}")
target_precompile_headers(retort PRIVATE <core/base/precompiled.h>)
add_dependencies(retort retort-svg)
qt_add_resources(retort doctor PREFIX /doctor BASE ../resources/guest FILES ../resources/guest/requirements.txt)
