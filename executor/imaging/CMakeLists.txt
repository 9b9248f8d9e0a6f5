mayfly_library(imaging
    USES mayfly::image mayfly::runner
    PRIVATE mayfly::bundle mayfly::worker)
