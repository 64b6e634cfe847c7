# The Linux tree: plain with the system's libraries, and with a private lib/retort for a bundle.

include(GNUInstallDirs)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(shared ${CMAKE_INSTALL_DATADIR})
set(documents ${shared}/doc/retort)

# The built program prints its own man page and completions.
function(retort_install_help format folder name)
    string(CONFIGURE [[
        set(help_file "@folder@/@name@")
        cmake_path(ABSOLUTE_PATH help_file BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/")
        message(STATUS "Installing: $ENV{DESTDIR}${help_file}")
        execute_process(COMMAND "$<TARGET_FILE:retort>" help --format @format@
            OUTPUT_VARIABLE help_text COMMAND_ERROR_IS_FATAL ANY)
        file(WRITE "$ENV{DESTDIR}${help_file}" "${help_text}")
        file(CHMOD "$ENV{DESTDIR}${help_file}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
        list(APPEND CMAKE_INSTALL_MANIFEST_FILES "${help_file}")
    ]] code @ONLY)
    install(CODE "${code}")
endfunction()

set(RETORT_HOMEPAGE "" CACHE STRING "The project's web address, for the AppStream data")
set(homepage_element "")
if(RETORT_HOMEPAGE)
    string(REPLACE "&" "&amp;" homepage_element "<url type=\"homepage\">${RETORT_HOMEPAGE}</url>")
endif()
string(TIMESTAMP build_date %Y-%m-%d UTC)
configure_file(${here}/metainfo.xml.in local.retort.Retort.metainfo.xml @ONLY)

install(FILES ${PROJECT_BINARY_DIR}/local.retort.Retort.metainfo.xml DESTINATION ${shared}/metainfo)
install(FILES ${here}/retort.desktop DESTINATION ${shared}/applications)
retort_install_help(man ${CMAKE_INSTALL_MANDIR}/man1 retort.1)
retort_install_help(bash ${shared}/bash-completion/completions retort)
retort_install_help(zsh ${shared}/zsh/site-functions _retort)
retort_install_help(fish ${shared}/fish/vendor_completions.d retort.fish)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/retort.svg DESTINATION ${shared}/icons/hicolor/scalable/apps)
foreach(size 16 32 48 64 128 256 512)
    install(FILES ${PROJECT_SOURCE_DIR}/packaging/icons/retort-${size}.png
        DESTINATION ${shared}/icons/hicolor/${size}x${size}/apps RENAME retort.png)
endforeach()
retort_install_documents(${documents})

if(NOT RETORT_BUNDLE)
    install(TARGETS retort)
    # core/base/folders.cpp looks there, whatever the distribution calls its folder for helpers.
    install(TARGETS retort-svg DESTINATION libexec/retort)
    install(FILES ${RETORT_IPYTHON} DESTINATION libexec/retort)
    return()
endif()

set(RETORT_LLAMA ${RETORT_RUNTIME_DIR}/llama CACHE PATH "The llama-server that `packaging/dev llama` builds")
retort_find_program(uv)
retort_find_program(bwrap)
set(languages ${RETORT_QT_LANGUAGES})
list(TRANSFORM languages PREPEND --language=)
retort_run_at_install(${here}/bundle.py --tree <TREE> --prefix ${QT6_INSTALL_PREFIX} ${languages}
    --llama ${RETORT_LLAMA} --readelf ${CMAKE_READELF} --strip ${CMAKE_STRIP}
    $<TARGET_FILE:retort> $<TARGET_FILE:retort-svg> ${RETORT_UV} ${RETORT_BWRAP})
install(FILES ${RETORT_IPYTHON} DESTINATION lib/retort/bin)

set(origins --conda ${QT6_INSTALL_PREFIX})
foreach(program ${RETORT_UV} ${RETORT_BWRAP})
    if(program)
        file(REAL_PATH ${program} program)
        string(REGEX REPLACE "/bin/[^/]+$" "" prefix ${program})
        list(APPEND origins --conda ${prefix})
    endif()
endforeach()
set(unpacked ${QT6_INSTALL_PREFIX}/usr/share/doc)
retort_install_notices(${documents} --only lib/retort ${origins} --compiled-in cpp-httplib --compiled-in nlohmann_json
    --component KSyntaxHighlighting ${KF6SyntaxHighlighting_VERSION} "MIT, and others for the syntax definitions"
        libKF6SyntaxHighlighting* ${unpacked}/libkf6syntaxhighlighting6/copyright
    --component QtKeychain ${Qt6Keychain_VERSION} BSD-3-Clause libqt6keychain* ${unpacked}/libqt6keychain1/copyright
    --component llama.cpp - "MIT, with parts under BSD-2-Clause or in the public domain"
        llama-server,libllama*,libggml*,libmtmd* ${RETORT_LLAMA}/licences
    --component dtl - BSD-3-Clause - ${unpacked}/libdtl-dev/copyright)

retort_run_at_install(${here}/check_bundle.py --tree <TREE> --readelf ${CMAKE_READELF}
    ${QT6_INSTALL_PREFIX} ${RETORT_RUNTIME_DIR} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
