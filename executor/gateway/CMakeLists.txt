# The engine's side alone, so that whoever starts a gateway links no parser of HTTP or TLS.
mayfly_library(gateway SOURCES Gateway.cpp USES mayfly::jail mayfly::records)

add_library(mayfly_relaying STATIC
    Conversation.cpp Inflater.cpp Issuer.cpp Relay.cpp Restraint.cpp Scrubber.cpp
    ServerTrust.cpp Sinkhole.cpp Site.cpp Vault.cpp)
target_link_libraries(mayfly_relaying
    PUBLIC mayfly::gateway mayfly::policy mayfly::transport ZLIB::ZLIB
    PRIVATE PkgConfig::Seccomp)

mayfly_program(mayfly-gateway ${MAYFLY_HELPER_DIR} SOURCES main.cpp USES mayfly_relaying)
