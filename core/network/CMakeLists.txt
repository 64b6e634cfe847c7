target_sources(retort_core PRIVATE
    address.cpp
    connector.cpp
    grants.cpp
    network_gate.cpp
    proxy_request.cpp
    request_body.cpp
    response_head.cpp
    tunnel.cpp
    uplink.cpp
)
