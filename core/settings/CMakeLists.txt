target_sources(retort_core PRIVATE
    app_settings.cpp
    chat_settings.cpp
    key_store.cpp
    team_json.cpp
)
