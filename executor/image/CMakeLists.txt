mayfly_library(image
    USES mayfly::policy)
