set(pathIncludes ${PROJECT_BINARY_DIR}/include/payload ${PROJECT_BINARY_DIR}/include/worker)

# Part of every build: the property tests check the same invariants as the fuzzers.
add_library(fuzz-invariants OBJECT JwsInvariants.cpp PathInvariants.cpp TerminalInvariants.cpp WireInvariants.cpp)
target_link_libraries(fuzz-invariants PUBLIC mayfly::terminal mayfly::trust mayfly::wire)
target_include_directories(fuzz-invariants PUBLIC ${PROJECT_SOURCE_DIR}/tests PRIVATE ${pathIncludes})

if(MAYFLY_SANITIZERS MATCHES "fuzzer")
    # Their libraries would bring most of the executor into the build.
    add_library(fuzzed-paths STATIC
        ${PROJECT_SOURCE_DIR}/executor/payload/SafePath.cpp ${PROJECT_SOURCE_DIR}/executor/worker/Tree.cpp)
    target_link_libraries(fuzzed-paths PRIVATE mayfly::base)
    target_include_directories(fuzzed-paths PRIVATE ${pathIncludes})

    foreach(subject IN ITEMS jws path terminal tree wire)
        mayfly_program(fuzz-${subject} ${MAYFLY_BIN_DIR} SOURCES Target.cpp USES fuzz-invariants fuzzed-paths)
        target_compile_definitions(fuzz-${subject} PRIVATE MAYFLY_INVARIANTS=${subject}Invariants)
        target_link_options(fuzz-${subject} PRIVATE -fsanitize=fuzzer)
    endforeach()
else()
    # Compiled but never linked, so that it cannot rot.
    add_library(fuzz-target OBJECT Target.cpp)
    target_link_libraries(fuzz-target PRIVATE fuzz-invariants)
    target_compile_definitions(fuzz-target PRIVATE MAYFLY_INVARIANTS=wireInvariants)
endif()
