mayfly_library(lifecycle
    USES mayfly::evidence mayfly::image mayfly::payload mayfly::verifier mayfly::worker
    PRIVATE spdlog::spdlog)
