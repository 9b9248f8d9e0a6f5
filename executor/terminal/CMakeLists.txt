mayfly_library(terminal
    USES mayfly::records PkgConfig::Vterm)
