target_sources(retort_core PRIVATE
    compact_json.cpp
    env_file.cpp
    folders.cpp
    text.cpp
)
