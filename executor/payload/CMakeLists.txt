mayfly_library(payload
    USES mayfly::policy mayfly::wire)
