mayfly_library(layer
    USES mayfly::image mayfly::payload)
