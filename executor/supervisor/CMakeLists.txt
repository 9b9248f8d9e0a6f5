# The protocol alone, so that the engine does not link libvirt.
mayfly_library(supervisor SOURCES SupervisorProtocol.cpp USES mayfly::jail)

mayfly_program(mayfly-supervisor ${MAYFLY_HELPER_DIR}
    SOURCES GuestRelay.cpp Hypervisor.cpp Priority.cpp main.cpp
    USES mayfly::supervisor PkgConfig::Libvirt)
