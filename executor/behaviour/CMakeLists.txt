mayfly_library(behaviour
    USES mayfly::records)
