add_library(retort_translations STATIC translations.cpp)
target_include_directories(retort_translations PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(retort_translations PRIVATE Qt6::Core)

file(GLOB catalogues CONFIGURE_DEPENDS retort_*.ts)
qt_add_lrelease(TS_FILES ${catalogues} LRELEASE_TARGET retort_catalogues QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(retort_translations catalogues PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
add_dependencies(retort_translations retort_catalogues)

# The English catalogue holds only the plural forms.
set(english ${CMAKE_CURRENT_SOURCE_DIR}/retort_en.ts)
list(REMOVE_ITEM catalogues ${english})
set(scan $<TARGET_FILE:Qt6::lupdate> -I . -locations none -no-obsolete app core ui translations/translations.cpp)
# Lint scans the same way.
file(GENERATE OUTPUT scan-command CONTENT "$<JOIN:${scan},\n>")
set(scan_others "")
if(catalogues)
    set(scan_others COMMAND ${scan} -ts ${catalogues})
endif()
add_custom_target(scan_strings COMMAND ${scan} -pluralonly -ts ${english} ${scan_others}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
