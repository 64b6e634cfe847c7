target_sources(retort_core PRIVATE
    key_removal.cpp
    outgoing.cpp
    outgoing_text.cpp
    sent_file.cpp
    sent_log.cpp
)
