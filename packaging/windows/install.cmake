# The Windows tree: one folder, with the programs and their DLLs at the top.

set(RETORT_VCPKG_INSTALLED "" CACHE PATH "Where vcpkg put its libraries, for their notices")

install(TARGETS retort retort-console retort-svg RUNTIME DESTINATION .)
install(FILES ${RETORT_IPYTHON} DESTINATION .)
retort_install_documents(.)
if(NOT RETORT_BUNDLE)
    return()
endif()

retort_install_program(uv .)

# windeployqt's own choice would bring the clients of database servers, and merge the catalogues under other names.
file(CONFIGURE OUTPUT app/bundle/qt.conf CONTENT "[Paths]\nPlugins = plugins\nTranslations = translations\n")
install(FILES ${PROJECT_BINARY_DIR}/app/bundle/qt.conf DESTINATION .)
cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY ${QT6_INSTALL_PREFIX} OUTPUT_VARIABLE qt_translations)
foreach(language ${RETORT_QT_LANGUAGES})
    install(FILES ${qt_translations}/qtbase_${language}.qm DESTINATION translations)
endforeach()
cmake_path(ABSOLUTE_PATH QT6_INSTALL_PLUGINS BASE_DIRECTORY ${QT6_INSTALL_PREFIX} OUTPUT_VARIABLE qt_plugins)
foreach(plugin platforms/qwindows platforms/qoffscreen styles/qmodernwindowsstyle sqldrivers/qsqlite
        tls/qschannelbackend iconengines/qsvgicon imageformats/qgif imageformats/qjpeg imageformats/qsvg)
    cmake_path(GET plugin PARENT_PATH kind)
    install(FILES ${qt_plugins}/${plugin}.dll DESTINATION plugins/${kind})
endforeach()

install(CODE [[
    set(tree "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
    execute_process(COMMAND "$<TARGET_FILE:Qt6::windeployqt>" --no-plugins --no-translations --no-opengl-sw
        --no-system-d3d-compiler --no-system-dxc-compiler --no-patchqt "${tree}/retort.exe" "${tree}/retort-svg.exe"
        COMMAND_ERROR_IS_FATAL ANY)
]])
retort_run_at_install(${CMAKE_CURRENT_LIST_DIR}/bundle.py --tree <TREE> --prefix ${QT6_INSTALL_PREFIX}
    --objdump ${CMAKE_OBJDUMP} --vcpkg=${RETORT_VCPKG_INSTALLED} ${RETORT_NOTICE_ARGUMENTS} ${ipython_component})
