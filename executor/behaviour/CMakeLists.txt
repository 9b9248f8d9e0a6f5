mayfly_library(behaviour
    USES mayfly::records mayfly::policy
    PRIVATE mayfly::trust mayfly::wire)
