mayfly_library(engine
    USES mayfly::api mayfly::microvm mayfly::pod spdlog::spdlog)

mayfly_program(mayfly-engine ${MAYFLY_HELPER_DIR} SOURCES main.cpp USES mayfly::engine)
add_dependencies(mayfly-engine mayfly-gateway mayfly-supervisor mayfly-verifier mayfly-worker)
if(TARGET mayfly-guest)
    add_dependencies(mayfly-engine mayfly-guest mayfly-runner)
endif()
