mayfly_library(lifecycle
    USES mayfly::behaviour mayfly::dossier mayfly::gateway mayfly::image mayfly::payload mayfly::secrets
         mayfly::verifier mayfly::worker
    PRIVATE spdlog::spdlog)
