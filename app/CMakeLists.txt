add_subdirectory(cli)

mayfly_program(mayfly ${MAYFLY_BIN_DIR} SOURCES CliMain.cpp USES mayfly::cli)
add_dependencies(mayfly mayfly-engine)

# The window is a library, so that the tests drive the same one that users get.
file(GLOB windowSources CONFIGURE_DEPENDS *.cpp)
list(FILTER windowSources EXCLUDE REGEX "Main\\.cpp$")
mayfly_widgets(console SOURCES ${windowSources} USES mayfly::evidence-viewer mayfly::mcp-inspector mayfly::monitor mayfly::policy-editor)

mayfly_program(mayfly-console ${MAYFLY_BIN_DIR} SOURCES ConsoleMain.cpp USES mayfly::console)
add_dependencies(mayfly-console mayfly-engine)
