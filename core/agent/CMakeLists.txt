target_sources(retort_core PRIVATE
    chat_folders.cpp
    chat_record.cpp
    chat_sandbox.cpp
    chat_session.cpp
    chat_session_access.cpp
    code_runner.cpp
    context.cpp
    engine.cpp
    file_views.cpp
    next_step.cpp
    proposals.cpp
    responder.cpp
    run_report.cpp
    sandbox_check.cpp
    system_prompt.cpp
)
