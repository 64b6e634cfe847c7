target_sources(retort_core PRIVATE
    clean_run.cpp
    installs.cpp
    layer.cpp
    missing_package.cpp
    package_service.cpp
    pip_configuration.cpp
    python_setup.cpp
)
