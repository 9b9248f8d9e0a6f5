mayfly_library(evidence
    SOURCES AlertTable.cpp Audit.cpp Blobs.cpp Ledger.cpp Log.cpp PolicyVersions.cpp RunTable.cpp Schema.cpp Store.cpp
    USES mayfly::records mayfly::trust
    PRIVATE SQLiteCpp)
