mayfly_library(api
    USES mayfly::evidence mayfly::payload mayfly::wire)
