target_sources(retort_core PRIVATE
    local_tree.cpp
    mirror.cpp
    mirror_wire.cpp
)
