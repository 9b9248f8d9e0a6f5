mayfly_library(network USES mayfly::lifecycle)
