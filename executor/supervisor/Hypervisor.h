#pragma once

#include "supervisor/SupervisorProtocol.h"

#include <libvirt/libvirt.h>

#include <memory>

namespace mayfly {

/// libvirt's embedded QEMU driver, with one transient domain. It is never shut down: the jail's end is
/// quicker and surer.
class Hypervisor {
public:
    Result<supervisor::Capabilities> start(const supervisor::StartDomain& request);
    Status saveDevices();

private:
    Status connect(const supervisor::Capabilities& capabilities);
    Result<std::string> monitor(const char* command, int fd = -1);
    Status migrateDevices(const char* command, int openFlags);

    std::unique_ptr<virConnect, decltype(&virConnectClose)> m_connection{nullptr, virConnectClose};
    std::unique_ptr<virDomain, decltype(&virDomainFree)> m_domain{nullptr, virDomainFree};
};

} // namespace mayfly
