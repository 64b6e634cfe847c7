target_sources(retort_core PRIVATE
    folders.cpp
    text.cpp
)
