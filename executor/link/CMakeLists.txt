mayfly_library(link USES mayfly::network)
