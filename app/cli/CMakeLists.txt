mayfly_library(cli
    USES mayfly::selftest mayfly::setup
    PRIVATE CLI11::CLI11)
