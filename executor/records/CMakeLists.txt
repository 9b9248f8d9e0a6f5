mayfly_library(records
    SOURCES Footprint.cpp RunResult.cpp Summary.cpp
    USES mayfly::base)
