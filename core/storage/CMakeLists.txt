target_sources(retort_core PRIVATE
    disk_use.cpp
    disk_watch.cpp
    reclaim.cpp
)
