add_subdirectory(cli)

mayfly_program(mayfly ${MAYFLY_BIN_DIR} SOURCES CliMain.cpp USES mayfly::cli)
add_dependencies(mayfly mayfly-engine)
