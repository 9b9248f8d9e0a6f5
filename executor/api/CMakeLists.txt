mayfly_library(api
    USES mayfly::dossier mayfly::image mayfly::wire)
