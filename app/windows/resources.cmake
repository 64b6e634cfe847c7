enable_language(RC)

# Gives a program the manifest, which every program that links retort_core needs, the icon and the version.
function(retort_add_windows_resources target)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/retort.rc.in ${target}.rc @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    target_link_options(${target} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
endfunction()
