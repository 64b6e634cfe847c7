# What core carries inside the program.
add_library(retort_resources STATIC)
target_link_libraries(retort_resources PRIVATE Qt6::Core)
set_target_properties(retort_resources PROPERTIES AUTOMOC OFF)

file(GLOB texts CONFIGURE_DEPENDS export/*.* prompts/*.md teams/*.yaml)
qt_add_resources(retort_resources texts PREFIX / BASE . FILES ${texts} examples/example_tools.py)

set(guest ${PROJECT_SOURCE_DIR}/resources/guest)
file(GLOB_RECURSE guest_files CONFIGURE_DEPENDS ${guest}/*)
list(FILTER guest_files EXCLUDE REGEX "/guest/(.*/)?(__pycache__/|\\.)|~$|\\.lock$")
qt_add_resources(retort_resources guest PREFIX /guest BASE ${guest} FILES ${guest_files} OPTIONS --no-compress)
# Compiling the guest is a third of a sandbox's start. Any other version of Python ignores this and reads the source.
find_program(RETORT_GUEST_PYTHON NAMES python3 python PATHS ${RETORT_RUNTIME_DIR}/python PATH_SUFFIXES bin NO_DEFAULT_PATH)
if(RETORT_GUEST_PYTHON)
    set(bytecode ${CMAKE_CURRENT_BINARY_DIR}/guest.bytecode)
    add_custom_command(OUTPUT ${bytecode} DEPENDS ${guest_files}
        COMMAND ${RETORT_GUEST_PYTHON} -I -B ${guest}/precompile.py ${bytecode} VERBATIM)
    qt_add_resources(retort_resources compiled PREFIX /compiled BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${bytecode}
        OPTIONS --no-compress)
endif()
# A file beside the program, since only some interpreters need it.
set(RETORT_IPYTHON_ARCHIVE "" CACHE FILEPATH "What packaging/pack_ipython.py wrote, for a build with no network")
if(RETORT_IPYTHON_ARCHIVE)
    configure_file(${RETORT_IPYTHON_ARCHIVE} ${RETORT_IPYTHON} COPYONLY)
else()
    find_program(RETORT_PACKING_PYTHON NAMES python3 python NAMES_PER_DIR HINTS ${RETORT_RUNTIME_DIR}/python PATH_SUFFIXES bin
        NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    set(packer ${PROJECT_SOURCE_DIR}/packaging/pack_ipython.py)
    add_custom_command(OUTPUT ${RETORT_IPYTHON} ${RETORT_IPYTHON_NOTICES} DEPENDS ${packer} ${guest}/requirements.lock
        COMMAND ${CMAKE_COMMAND} -E make_directory ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
        COMMAND ${RETORT_PACKING_PYTHON} -I -B ${packer} ${RETORT_IPYTHON} ${RETORT_IPYTHON_NOTICES} VERBATIM)
    add_custom_target(retort_ipython DEPENDS ${RETORT_IPYTHON})
    add_dependencies(retort_resources retort_ipython)
endif()
qt_add_resources(retort_resources pins PREFIX /pins BASE ${guest} FILES ${guest}/requirements.lock)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(lists ${packaging}/pins/python)
qt_add_resources(retort_resources renderer PREFIX /pins BASE ${lists} FILES ${lists}/renderer.txt ${lists}/renderer.lock)
qt_add_resources(retort_resources drivers PREFIX /pins BASE ${lists} FILES ${lists}/drivers.txt ${lists}/drivers.lock)
qt_add_resources(retort_resources pdf_writer PREFIX /pins BASE ${lists} FILES ${lists}/pdf-writer.txt ${lists}/pdf-writer.lock)
qt_add_resources(retort_resources document_viewer PREFIX /pins BASE ${lists}
                 FILES ${lists}/document-viewer.txt ${lists}/document-viewer.lock)
qt_add_resources(retort_resources image PREFIX /image BASE ${packaging} FILES ${packaging}/Dockerfile)
