# Retort.app. It is put together only here, so that the build folder looks the same on every system.

set(RETORT_BUNDLE_ID local.retort.Retort CACHE STRING "The bundle identifier, for whoever signs the app")
set(contents Retort.app/Contents)
set(resources ${contents}/Resources)
set(programs retort retort-svg retort-keeper)

configure_file(${CMAKE_CURRENT_LIST_DIR}/Info.plist.in Info.plist @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/Info.plist DESTINATION ${contents})
install(FILES ${PROJECT_SOURCE_DIR}/packaging/icons/retort.icns ${RETORT_IPYTHON} DESTINATION ${resources})
set_target_properties(${programs} PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
install(TARGETS ${programs} RUNTIME DESTINATION ${contents}/MacOS)
retort_install_documents(${resources})

if(NOT RETORT_BUNDLE)
    set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    return()
endif()

retort_install_program(uv ${contents}/MacOS)

file(CONFIGURE OUTPUT app/bundle/qt.conf CONTENT "[Paths]\nPlugins = PlugIns\nTranslations = Resources/translations\n")
install(FILES ${PROJECT_BINARY_DIR}/app/bundle/qt.conf DESTINATION ${resources})
cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY ${QT6_INSTALL_PREFIX} OUTPUT_VARIABLE qt_translations)
foreach(language ${RETORT_QT_LANGUAGES})
    install(FILES ${qt_translations}/qtbase_${language}.qm DESTINATION ${resources}/translations)
endforeach()

# macdeployqt's own choice would leave out offscreen, and bring the clients of database servers.
cmake_path(ABSOLUTE_PATH QT6_INSTALL_PLUGINS BASE_DIRECTORY ${QT6_INSTALL_PREFIX} OUTPUT_VARIABLE qt_plugins)
set(tls tls/libqsecuretransportbackend)
if(NOT EXISTS ${qt_plugins}/${tls}.dylib)
    set(tls tls/libqopensslbackend)
endif()
foreach(plugin platforms/libqcocoa platforms/libqoffscreen styles/libqmacstyle sqldrivers/libqsqlite ${tls}
        iconengines/libqsvgicon imageformats/libqgif imageformats/libqjpeg imageformats/libqsvg)
    cmake_path(GET plugin PARENT_PATH kind)
    install(FILES ${qt_plugins}/${plugin}.dylib DESTINATION ${contents}/PlugIns/${kind})
endforeach()

# It copies what the programs and every library already in the bundle need.
install(CODE [[
    set(app "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Retort.app")
    execute_process(COMMAND "$<TARGET_FILE:Qt6::macdeployqt>" "${app}" -no-plugins
        "-executable=${app}/Contents/MacOS/retort-svg" "-executable=${app}/Contents/MacOS/retort-keeper"
        "-executable=${app}/Contents/MacOS/uv" COMMAND_ERROR_IS_FATAL ANY)
]])

set(unpacked ${QT6_INSTALL_PREFIX}/usr/share/doc)
retort_install_notices(${resources} --only Retort.app --conda ${QT6_INSTALL_PREFIX} --compiled-in nlohmann_json
    --component cpp-httplib - MIT - ${unpacked}/cpp-httplib/copyright
    --component KSyntaxHighlighting ${KF6SyntaxHighlighting_VERSION} "MIT, and others for the syntax definitions"
        libKF6SyntaxHighlighting* ${unpacked}/libkf6syntaxhighlighting6/copyright
    --component QtKeychain ${Qt6Keychain_VERSION} BSD-3-Clause libqt6keychain* ${unpacked}/libqt6keychain1/copyright
    --component dtl - BSD-3-Clause - ${unpacked}/libdtl-dev/copyright)
