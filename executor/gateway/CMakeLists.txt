# The engine's side alone, so that whoever starts a gateway links no parser of HTTP or TLS.
mayfly_library(gateway SOURCES Gateway.cpp Packets.cpp USES mayfly::jail mayfly::records)
