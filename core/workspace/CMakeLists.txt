target_sources(retort_core PRIVATE
    attachment.cpp
    blob_store.cpp
    content.cpp
    folder_handle_posix.cpp
    manifest.cpp
    protected_folders.cpp
    recorder.cpp
    removal.cpp
    restore.cpp
    self_running_files.cpp
    snapshot.cpp
    stat_index.cpp
    workspace.cpp
)
