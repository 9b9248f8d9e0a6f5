mayfly_library(setup
    USES mayfly::api mayfly::image
    PRIVATE mayfly::worker)
