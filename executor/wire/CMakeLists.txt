mayfly_library(wire
    SOURCES Channel.cpp Codec.cpp Frames.cpp
    USES mayfly::base)
