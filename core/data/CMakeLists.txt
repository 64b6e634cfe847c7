target_sources(retort_core PRIVATE
    data_faults.cpp
    data_reader.cpp
    reader_channel.cpp
    reader_process.cpp
    reader_scratch.cpp
)
