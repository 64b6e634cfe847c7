target_sources(retort_core PRIVATE
    env_file.cpp
    folders.cpp
    text.cpp
)
