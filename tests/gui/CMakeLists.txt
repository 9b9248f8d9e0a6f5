find_program(XVFB_RUN xvfb-run REQUIRED)

# Directly below the build folder, as bin/ is, so that it finds the engine as the console does.
mayfly_program(gui-tests ${PROJECT_BINARY_DIR}/test-bin SOURCES ConsoleTest.cpp USES mayfly::console Qt6::Test)
set_target_properties(gui-tests PROPERTIES AUTOMOC ON)
target_compile_options(gui-tests PRIVATE -O0)
add_dependencies(gui-tests mayfly-engine)

add_test(NAME console COMMAND ${XVFB_RUN} -a $<TARGET_FILE:gui-tests>)
set_tests_properties(console PROPERTIES
    LABELS gui
    TIMEOUT 600
    ENVIRONMENT "MAYFLY_TEST_HOME=${MAYFLY_TEST_HOME};QT_QPA_PLATFORM=xcb")
