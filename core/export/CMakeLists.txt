target_sources(retort_core PRIVATE
    zip_writer.cpp
)
target_link_libraries(retort_core PRIVATE LibArchive::LibArchive)
