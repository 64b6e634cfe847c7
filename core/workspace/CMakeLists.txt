target_sources(retort_core PRIVATE
    attachment.cpp
    blob_store.cpp
    blob_watch.cpp
    content.cpp
<<<<<<< HEAD
    content_keeper.cpp
    folder_handle_posix.cpp
=======
>>>>>>> 58b8671 (Put what differs between systems behind core/platform)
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
