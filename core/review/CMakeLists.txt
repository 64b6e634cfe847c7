target_sources(retort_core PRIVATE
    attempts.cpp
    error_places.cpp
    figures.cpp
    file_history.cpp
    masked_code.cpp
    number_sources.cpp
    numerals.cpp
    risk_notes.cpp
    risk_rules.cpp
    traced_numbers.cpp
)
