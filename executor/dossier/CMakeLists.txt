mayfly_library(dossier
    USES mayfly::evidence mayfly::payload)
