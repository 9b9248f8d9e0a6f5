mayfly_library(bundle
    USES mayfly::dossier
    PRIVATE LibArchive::LibArchive)
