mayfly_library(wire
    USES mayfly::records)
