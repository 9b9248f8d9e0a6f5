add_subdirectory(cli)

mayfly_program(mayfly ${MAYFLY_BIN_DIR} SOURCES CliMain.cpp USES mayfly::cli)
add_dependencies(mayfly mayfly-engine)

# The window is a library, so that the tests drive the same one that users get.
mayfly_library(console SOURCES MainWindow.cpp USES mayfly::ui)

mayfly_program(mayfly-console ${MAYFLY_BIN_DIR} SOURCES ConsoleMain.cpp USES mayfly::console)
add_dependencies(mayfly-console mayfly-engine)
