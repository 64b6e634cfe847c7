target_sources(retort_core PRIVATE
    chat_log.cpp
    chat_store.cpp
    chat_store_file.cpp
    chat_store_repair.cpp
    chat_store_tail.cpp
    entry_json.cpp
    markdown.cpp
    write_ahead_log.cpp
)
