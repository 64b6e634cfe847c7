target_sources(retort_core PRIVATE
    chat_log.cpp
    chat_store.cpp
    entry_json.cpp
    markdown.cpp
)
