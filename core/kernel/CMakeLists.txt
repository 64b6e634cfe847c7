target_sources(retort_core PRIVATE
    console_text.cpp
    exit_reason.cpp
    frames.cpp
    kernel.cpp
    kernel_messages.cpp
    kernel_service.cpp
    languages.cpp
    mirror_service.cpp
    output_log.cpp
    run_record.cpp
    screen.cpp
    supervisor_link.cpp
    terminal_parser.cpp
)
