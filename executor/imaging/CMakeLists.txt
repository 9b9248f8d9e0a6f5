mayfly_library(imaging
    USES mayfly::image
    PRIVATE mayfly::worker)
