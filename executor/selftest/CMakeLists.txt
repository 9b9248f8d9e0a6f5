mayfly_library(selftest
    USES mayfly::setup)
mayfly_embed(mayfly_selftest scenarioFiles ${PROJECT_SOURCE_DIR}/resources/scenarios)
# This code only waits for VMs, so the build spends no time on optimising it.
target_compile_options(mayfly_selftest PRIVATE -O0)
