mayfly_library(setup
    SOURCES Doctor.cpp ImageBuilder.cpp Setup.cpp
    USES mayfly::api mayfly::image
    PRIVATE mayfly::worker)
