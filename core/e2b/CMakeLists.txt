target_sources(retort_core PRIVATE
    e2b_api.cpp
    e2b_http.cpp
    e2b_process.cpp
    e2b_sandbox.cpp
    envd.cpp
)
