target_sources(retort_core PRIVATE
    local_tree.cpp
    mirror.cpp
    mirror_back.cpp
    mirror_in.cpp
    mirror_messages.cpp
    mirror_wire.cpp
)
