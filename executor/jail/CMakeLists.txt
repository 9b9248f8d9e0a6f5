mayfly_library(jail
    USES mayfly::wire)
