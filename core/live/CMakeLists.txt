target_sources(retort_core PRIVATE
    input_prompts.cpp
    live_variables.cpp
    spreadsheet_range.cpp
)
