target_sources(retort_core PRIVATE
    attempts.cpp
    error_places.cpp
    file_history.cpp
    masked_code.cpp
    risk_notes.cpp
    risk_rules.cpp
)
