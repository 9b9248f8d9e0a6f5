mayfly_library(cli
<<<<<<< HEAD
    USES mayfly::bundle mayfly::report mayfly::secrets mayfly::selftest mayfly::setup mayfly::terminal
=======
    USES mayfly::bundle mayfly::preparation mayfly::report mayfly::selftest mayfly::setup mayfly::terminal
>>>>>>> 8260c04 (Prepare npm and pip packages in two VMs)
    PRIVATE CLI11::CLI11)
