find_program(XVFB_RUN xvfb-run REQUIRED)
find_package(rapidcheck REQUIRED)

# Directly below the build folder, as bin/ is, so that it finds the engine as the console does.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
mayfly_program(gui-tests ${PROJECT_BINARY_DIR}/test-bin SOURCES ${sources} USES mayfly::console mayfly::generator Qt6::DBus Qt6::Test SQLiteCpp
    rapidcheck)
mayfly_automoc(gui-tests)
# Qt 6.8's QTRY macros narrow their timeouts.
target_compile_options(gui-tests PRIVATE -O0 $<$<VERSION_GREATER_EQUAL:${Qt6_VERSION},6.8>:-Wno-conversion>)
target_compile_definitions(gui-tests PRIVATE MAYFLY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(gui-tests mayfly mayfly-console)

list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
list(FILTER sources EXCLUDE REGEX "/WindowTest\\.cpp$")
foreach(source IN LISTS sources)
    cmake_path(GET source STEM suite)
    add_test(NAME gui.${suite} COMMAND ${XVFB_RUN} -a -s "-screen 0 1600x1000x24" $<TARGET_FILE:gui-tests> ${suite})
    set_tests_properties(gui.${suite} PROPERTIES
        LABELS gui
        TIMEOUT 1500
        COST 20
        ENVIRONMENT "MAYFLY_TEST_HOME=${MAYFLY_TEST_HOME};QT_QPA_PLATFORM=xcb;QTEST_FUNCTION_TIMEOUT=1500000")
endforeach()
# On the scale of tests/vm.
set_tests_properties(gui.RunPageTest gui.ScenariosTest gui.ServersTest PROPERTIES COST 70)
set_tests_properties(gui.AlarmTest gui.BehaviourTest gui.MonitorTest gui.PolicyEditorTest gui.ShellTest
    PROPERTIES COST 40)
