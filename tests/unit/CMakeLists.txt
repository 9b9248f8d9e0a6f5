find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB topics CONFIGURE_DEPENDS *.cpp)
mayfly_program(unit-tests ${CMAKE_CURRENT_BINARY_DIR}
    SOURCES ${topics}
    USES fuzz-invariants mayfly::agent mayfly::api mayfly::behaviour mayfly::bundle mayfly::generator mayfly::microvm
         mayfly::preparation mayfly::report mayfly::setup
         mayfly_relaying mayfly_unpacking GTest::gtest rapidcheck SQLiteCpp)

# Compiled here so that a sanitizer build needs neither the command line nor the engine.
target_sources(unit-tests PRIVATE
    ${PROJECT_SOURCE_DIR}/app/cli/TerminalFilter.cpp ${PROJECT_SOURCE_DIR}/executor/engine/Settings.cpp)
target_include_directories(unit-tests PRIVATE
    ${PROJECT_BINARY_DIR}/include/cli ${PROJECT_BINARY_DIR}/include/engine)

target_compile_options(unit-tests PRIVATE -O0)
target_compile_definitions(unit-tests PRIVATE MAYFLY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_test(NAME unit-tests COMMAND unit-tests --gtest_brief=1)
set_tests_properties(unit-tests PROPERTIES LABELS unit TIMEOUT 600)
