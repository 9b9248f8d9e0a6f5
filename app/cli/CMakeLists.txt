mayfly_library(cli
    USES mayfly::agent mayfly::behaviour mayfly::bundle mayfly::preparation mayfly::report mayfly::secrets
         mayfly::selftest mayfly::setup mayfly::terminal mayfly::transport
    PRIVATE CLI11::CLI11)
