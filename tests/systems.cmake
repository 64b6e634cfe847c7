# Which test sources a system leaves out. Linux builds and runs them all.

set(suites_for_linux
    # They test Linux's own means, or watch processes through /proc.
    bubblewrap cgroup confinement crash limits local_model runaway seatbelt_sandbox serve steady_memory stopping
    store_faults tool_hub trouble_window warm_up
    any_sequence undo_files
    # They need a container engine, .NET, Wine, or the stand-in for E2B, which uses bubblewrap.
    access backend_installs cloud_sandbox container_engine containers dotnet_cells dotnet_runtimes dotnet_window
    hidden_files team_dialogs undo wine_cells
    # They start database servers.
    chat_databases database_commands database_connector databases_window
    # They need R, or a second Jupyter kernel.
    jupyter_kernels r_cells r_window
    # They use another maker's SDK from the Python for tests.
    chat_export replay_window zip_writer
    # Only on Linux can they be kept from the user's own keychain and cache folder.
    attention model_choice model_download model_hub protected_folders python_setup runtime_download settings tools_page
    # They expect the paths and tools of Linux.
    data_limits files_tab installs interpreter shared_folders shell_cells)

# Windows has no local sandbox, no shell scripts, and links only for administrators.
set(suites_for_unix data_reader input_match mirror pip_configuration providers secrets)

# So is any source left out that has one of these, which spares a list of the helpers' users.
set(marks_of_linux "\"/proc" "<(linux/|malloc\\.h|sched\\.h|sys/(mount|prctl|syscall|vfs))" "/(crash_trial|small_disk)\\.h")
set(marks_of_unix "<(csignal|fcntl\\.h|sys/|unistd\\.h)"
    "/(chat_bench|desk|e2b_stand_in|fake_commands|files_desk|package_index|program|scratch_folder)\\.h"
    "/(served_program|test_python|tool_bench|tool_mocks|workbench)\\.h")

function(retort_keep_portable variable)
    if(LINUX)
        return()
    endif()
    set(suites ${suites_for_linux})
    set(marks ${marks_of_linux})
    if(WIN32)
        list(APPEND suites ${suites_for_unix})
        list(APPEND marks ${marks_of_unix})
    endif()
    list(JOIN suites | suites)
    list(JOIN marks | marks)
    set(kept "")
    foreach(source ${${variable}})
        file(STRINGS ${source} marked REGEX "${marks}" ENCODING UTF-8)
        # The cell suites' helper compiles on macOS, where only its count of processes does not work.
        if(APPLE AND source MATCHES "/workbench\\.cpp$")
            set(marked "")
        endif()
        if(marked STREQUAL "" AND NOT source MATCHES "/(${suites})_test\\.cpp$")
            list(APPEND kept ${source})
        endif()
    endforeach()
    set(${variable} ${kept} PARENT_SCOPE)
endfunction()
