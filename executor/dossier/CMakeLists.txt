mayfly_library(dossier
    USES mayfly::behaviour mayfly::evidence mayfly::mcp mayfly::payload)
