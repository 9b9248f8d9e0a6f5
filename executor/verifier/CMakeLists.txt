# How the engine calls the verifier. The looking and the signing are in the program alone.
mayfly_library(verifier SOURCES VerifierClient.cpp USES mayfly::records mayfly::trust mayfly::wire)

mayfly_program(mayfly-verifier ${MAYFLY_HELPER_DIR}
    SOURCES ClusterInventory.cpp HostInventory.cpp Verifier.cpp main.cpp
    USES mayfly::verifier mayfly::jail mayfly::kubernetes)
