find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# A file for each topic and not for each class, because most of a file's compile time goes on headers.
mayfly_program(unit-tests ${CMAKE_CURRENT_BINARY_DIR}
    SOURCES ArtifactTests.cpp BaseTests.cpp EvidenceTests.cpp LifecycleTests.cpp MicroVmTests.cpp PayloadTests.cpp
            PolicyTests.cpp PropertyTests.cpp SigningTests.cpp TerminalFilterTests.cpp TrustTests.cpp WireTests.cpp
            WorkerTests.cpp main.cpp
    USES fuzz-invariants mayfly::api mayfly::microvm mayfly_unpacking GTest::gtest rapidcheck SQLiteCpp)

# Compiled here so that a sanitizer build needs neither the command line nor the engine.
target_sources(unit-tests PRIVATE
    ${PROJECT_SOURCE_DIR}/app/cli/TerminalFilter.cpp ${PROJECT_SOURCE_DIR}/executor/engine/Settings.cpp)
target_include_directories(unit-tests PRIVATE
    ${PROJECT_BINARY_DIR}/include/cli ${PROJECT_BINARY_DIR}/include/engine)

target_compile_options(unit-tests PRIVATE -O0)
set_source_files_properties(MicroVmTests.cpp TrustTests.cpp PROPERTIES
    COMPILE_DEFINITIONS MAYFLY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_test(NAME unit-tests COMMAND unit-tests --gtest_brief=1)
set_tests_properties(unit-tests PROPERTIES LABELS unit TIMEOUT 600)
