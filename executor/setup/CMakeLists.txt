mayfly_library(setup
    USES mayfly::api mayfly::imaging mayfly::kubernetes
    PRIVATE mayfly::worker)
