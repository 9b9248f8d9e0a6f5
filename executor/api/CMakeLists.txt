mayfly_library(api
    USES mayfly::dossier mayfly::layer mayfly::wire)
