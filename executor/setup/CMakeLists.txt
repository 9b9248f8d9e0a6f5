mayfly_library(setup
    USES mayfly::api mayfly::imaging
    PRIVATE mayfly::worker)
