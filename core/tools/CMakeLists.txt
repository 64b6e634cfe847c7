target_sources(retort_core PRIVATE
    allow_list_presets.cpp
    code_check.cpp
    host_tool.cpp
    mcp_client.cpp
    rpc_process.cpp
    server_launch.cpp
    tool_hub.cpp
    tool_record.cpp
    tool_result.cpp
    tool_secrets.cpp
    tool_servers.cpp
    tool_service.cpp
)

set(examples ${PROJECT_SOURCE_DIR}/resources/examples)
qt_add_resources(retort_guest example_tools PREFIX /examples BASE ${examples} FILES ${examples}/example_tools.py)
