find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)

file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} VERBATIM
        COMMAND ${LRELEASE} -silent -nounfinished ${catalogue} -qm ${compiled})
    list(APPEND compiledCatalogues ${compiled})
endforeach()

# Objects, since a linker would drop a resource from an archive: nothing refers to it.
add_library(mayfly_translations OBJECT)
target_link_libraries(mayfly_translations PRIVATE Qt6::Core)
qt_add_resources(mayfly_translations compiled
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiledCatalogues})
# A .qm cannot list its messages, and the engine's text is matched against a list.
qt_add_resources(mayfly_translations sources PREFIX /translations BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${catalogues})
