mayfly_library(api
    USES mayfly::dossier mayfly::wire)
