mayfly_library(evidence
    USES mayfly::records mayfly::trust
    PRIVATE mayfly::payload SQLiteCpp)
