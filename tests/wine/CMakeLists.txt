# Runs the guest's suites a second time, with Python for Windows in every sandbox on this computer.

add_library(retort_test_wine OBJECT wine_sandbox.cpp)
target_link_options(retort_test_wine INTERFACE LINKER:--wrap=_ZN6retort11makeSandboxERKNS_14SandboxOptionsE)
target_link_libraries(retort_test_wine PRIVATE retort_test_support)
target_link_libraries(core_tests PRIVATE retort_test_wine)

function(retort_add_wine_test name)
    add_test(NAME ${name}_wine COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${ARGN})
    set_tests_properties(${name}_wine PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77 ENVIRONMENT RETORT_READER_SEEDS=4)
endfunction()

# retort_under_wine(SUITE [FUNCTION...]): each new interpreter takes seconds there, so of some suites only a part runs.
function(retort_under_wine suite)
    if(suite MATCHES "^(${RETORT_SUITES})$")
        retort_add_wine_test(${suite} $<TARGET_FILE:core_tests> ${suite} ${ARGN})
    endif()
endfunction()

foreach(suite code_assist data_warnings hints ipython_shell live pictures python_cells sql_cells stopping)
    retort_under_wine(${suite})
endforeach()
retort_under_wine(code_check remembersAliasesOfEarlierCells importsNothingFromTheWorkspace)
retort_under_wine(data_reader aFileThatTheSandboxDoesNotSeeIsSentToIt aLongRequestHoldsUpNoOtherAndCanBeCancelled)
retort_under_wine(report eachFormatHasRealStructureAndTextStaysText)
retort_under_wine(saved_variables "theyComeBackAsTheyWere:imports, random states and surroundings"
                  whatAStoppedCellLeftIsSaved)
retort_under_wine(tool_service raisesRuntimeErrors cancelsWithTheCodeOrTheRun)
retort_under_wine(variables_undo undoUnderAnOpenDatabase:DuckDB aMirrorCarriesEveryByteBothWays)

foreach(suite clean_tables formats formulas office rows untidy_tables values)
    retort_add_wine_test(reader_${suite} ${PROJECT_SOURCE_DIR}/tests/reader/${suite}_test.py)
endforeach()
