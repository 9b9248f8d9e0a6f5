mayfly_library(cli
    USES mayfly::agent mayfly::behaviour mayfly::broker mayfly::bundle mayfly::preparation mayfly::report mayfly::secrets
         mayfly::selftest mayfly::setup mayfly::terminal
    PRIVATE CLI11::CLI11)
