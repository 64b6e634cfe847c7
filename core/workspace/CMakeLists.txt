target_sources(retort_core PRIVATE
)
