mayfly_library(wire
    USES mayfly::base)
