target_sources(retort_core PRIVATE
    attacher.cpp
    data_faults.cpp
    data_reader.cpp
    first_look.cpp
    model_description.cpp
    profile.cpp
    profile_flags.cpp
    reader_channel.cpp
    reader_process.cpp
    reader_scratch.cpp
)
