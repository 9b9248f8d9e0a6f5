mayfly_library(secrets
    USES mayfly::policy)
