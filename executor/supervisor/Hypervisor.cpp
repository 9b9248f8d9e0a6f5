#include "supervisor/Hypervisor.h"

#include "base/Json.h"
#include "base/Programs.h"
#include "jail/Inside.h"

#include <libvirt/libvirt-qemu.h>
#include <libvirt/virterror.h>

#include <thread>

namespace mayfly {
namespace {

const Path root = "/tmp/libvirt";
const Path capabilityCache = root / "cache/qemu/capabilities";

constexpr std::string_view driverSettings = R"(
seccomp_sandbox = 1
# The default is the virtlogd daemon.
stdio_handler = "file"
# Newer versions would try to lift the jail's ban on core dumps.
max_core = 0
# With this, libvirt asks for each of the CPU's hundreds of features singly, which is half of a VM's start.
capability_filters = ["cpu-unavailable-features"]
)";

Failure libvirtFailure(std::string_view action)
{
    return fail("libvirt cannot {}: {}", action, virGetLastErrorMessage());
}

Result<supervisor::Capabilities> readCapabilities()
{
    supervisor::Capabilities capabilities;
    for (const std::string& name : TRY(listFolder(capabilityCache)))
        capabilities[name] = TRY(readFile(capabilityCache / name));
    return capabilities;
}

} // namespace

Result<supervisor::Capabilities> Hypervisor::start(const supervisor::StartDomain& request)
{
    TRY(connect(request.capabilities));
    m_domain.reset(virDomainCreateXML(m_connection.get(), request.xml.c_str(), VIR_DOMAIN_START_PAUSED));
    if (!m_domain)
        return libvirtFailure("create the VM");
    if (request.restoreDevices)
        TRY(migrateDevices(R"({"execute": "migrate-incoming", "arguments": {"uri": "fd:devices"}})",
                           O_RDONLY));
    if (virDomainResume(m_domain.get()) < 0)
        return libvirtFailure("resume the VM");
    return readCapabilities();
}

Status Hypervisor::saveDevices()
{
    if (virDomainSuspend(m_domain.get()) < 0)
        return libvirtFailure("pause the VM");
    return migrateDevices(R"({"execute": "migrate", "arguments": {"uri": "fd:devices"}})", O_WRONLY);
}

Status Hypervisor::connect(const supervisor::Capabilities& capabilities)
{
    TRY(makeFolders(root / "etc"));
    TRY(writeFile(root / "etc/qemu.conf", driverSettings));
    TRY(makeFolders(capabilityCache));
    for (const auto& [name, content] : capabilities)
        TRY(writeFile(capabilityCache / Path(name).filename(), content));

    setenv("PATH", std::string(systemPath).c_str(), 1);
    setenv("LIBVIRT_LOG_OUTPUTS", "4:file:/dev/null", 1);
    virSetErrorFunc(nullptr, [](void*, virErrorPtr) {});
    if (virEventRegisterDefaultImpl() < 0)
        return libvirtFailure("start its event loop");
    std::thread([] {
        while (virEventRunDefaultImpl() == 0) {
        }
    }).detach();

    m_connection.reset(virConnectOpen(("qemu:///embed?root=" + root.native()).c_str()));
    if (!m_connection)
        return libvirtFailure("start its QEMU driver")
            .withCure("Install libvirt-daemon-driver-qemu and qemu-system-x86.");
    return {};
}

Result<std::string> Hypervisor::monitor(const char* command, int fd)
{
    char* answer = nullptr;
    if (virDomainQemuMonitorCommandWithFiles(m_domain.get(), command, fd < 0 ? 0 : 1, &fd, nullptr, nullptr,
                                             &answer, 0) < 0)
        return libvirtFailure("reach QEMU");
    const std::unique_ptr<char, decltype(&free)> owned(answer, free);
    const json::Reader reply = TRY(json::Reader::parse(answer));
    const auto returned = reply.find("return");
    if (!returned)
        return fail("QEMU refused {}: {}", command, answer);
    const auto status = returned->find("status");
    return status ? status->text() : std::string();
}

Status Hypervisor::migrateDevices(const char* command, int openFlags)
{
    // The guest's memory is a file that the template's clones map, so it is left out of the stream.
    TRY(monitor(
        R"({"execute": "migrate-set-capabilities", "arguments": {"capabilities": [{"capability": "x-ignore-shared", "state": true}]}})"));
    const Fd state = TRY(openFile(inside::attachment(supervisor::deviceState), openFlags));
    TRY(monitor(R"({"execute": "getfd", "arguments": {"fdname": "devices"}})", state.get()));
    TRY(monitor(command));
    // The engine bounds this wait.
    for (;; std::this_thread::sleep_for(1ms)) {
        const std::string status = TRY(monitor(R"({"execute": "query-migrate"})"));
        if (status == "completed")
            return {};
        if (status == "failed")
            return fail("QEMU could not move the VM's device state");
    }
}

} // namespace mayfly
