target_sources(retort_core PRIVATE
    attachment.cpp
    blob_store.cpp
    blob_watch.cpp
    content.cpp
    content_keeper.cpp
    manifest.cpp
    manifest_writer.cpp
    protected_folders.cpp
    recorder.cpp
    removal.cpp
    restore.cpp
    self_running_files.cpp
    snapshot.cpp
    stat_index.cpp
    workspace.cpp
)
