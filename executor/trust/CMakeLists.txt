mayfly_library(trust
    USES mayfly::base)
