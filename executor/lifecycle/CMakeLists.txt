mayfly_library(lifecycle
    USES mayfly::behaviour mayfly::dossier mayfly::gateway mayfly::layer mayfly::secrets
         mayfly::mcp mayfly::verifier mayfly::worker
    PRIVATE spdlog::spdlog)
