mayfly_library(records
    USES mayfly::base)
