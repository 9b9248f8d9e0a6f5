mayfly_library(dossier
    USES mayfly::evidence mayfly::mcp mayfly::payload)
