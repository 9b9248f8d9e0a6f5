mayfly_library(trust
    SOURCES Base64.cpp Checkpoint.cpp Jws.cpp KeyFolder.cpp Keys.cpp Merkle.cpp
    USES mayfly::base)
