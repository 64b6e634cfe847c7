target_sources(retort_core PRIVATE
    comparison.cpp
    input_match.cpp
    layer_copy.cpp
    new_data.cpp
    new_data_run.cpp
    proven_export.cpp
    replay_plan.cpp
    replayer.cpp
    run_comparer.cpp
)
