#include "microvm/DomainXml.h"

#include "image/Image.h"
#include "jail/Inside.h"
#include "supervisor/SupervisorProtocol.h"
#include "wire/GuestProtocol.h"

#include <pugixml.hpp>

#include <sstream>

namespace mayfly {
namespace {

using Node = pugi::xml_node;
using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

Node add(Node parent, const char* name, Attributes attributes = {}, const std::string& text = "")
{
    Node element = parent.append_child(name);
    for (const auto& [attribute, value] : attributes)
        element.append_attribute(attribute) = value.c_str();
    if (!text.empty())
        element.text() = text.c_str();
    return element;
}

std::string kernelCommandLine(Accelerator accelerator, int64_t hostTscKhz)
{
    std::string line = "console=ttyS0 quiet loglevel=1 panic=-1 oops=panic reboot=t cryptomgr.notests "
                       "transparent_hugepage=never";
    // Under emulation the kernel's calibration of its clock usually hangs, and its defences against
    // speculative execution, which the emulated CPU does not do, make every system call several times slower.
    if (accelerator == Accelerator::Tcg)
        line += fmt::format(" tsc_early_khz={} tsc=reliable no_timer_check mitigations=off", hostTscKhz);
    return line;
}

void addMachine(Node domain, const VmShape& shape, int64_t hostTscKhz)
{
    add(domain, "memory", {{"unit", "MiB"}}, std::to_string(shape.ramMib));
    add(domain, "vcpu", {}, std::to_string(shape.vcpus));
    const Node os = add(domain, "os");
    add(os, "type", {{"arch", "x86_64"}, {"machine", "microvm"}}, "hvm");
    add(os, "kernel", {}, inside::attachment(image_part::kernel));
    add(os, "initrd", {}, inside::attachment(vm_file::initrd));
    add(os, "cmdline", {}, kernelCommandLine(shape.accelerator, hostTscKhz));
    add(add(domain, "features"), "acpi");
    // QEMU's default CPU lacks x86-64-v2, which current NumPy needs.
    if (shape.accelerator == Accelerator::Kvm)
        add(domain, "cpu", {{"mode", "host-passthrough"}});
    else
        add(add(domain, "cpu", {{"mode", "custom"}, {"check", "none"}}), "model", {}, "Nehalem");
    for (const char* event : {"on_poweroff", "on_reboot", "on_crash"})
        add(domain, event, {}, "destroy");
}

void addDrive(Node devices, const std::string& file, const char* target, std::string_view serial,
              bool writable)
{
    const Node disk = add(devices, "disk", {{"type", "file"}, {"device", "disk"}});
    add(disk, "driver", {{"name", "qemu"}, {"type", "raw"}, {"cache", "unsafe"}, {"error_policy", "report"}});
    add(disk, "source", {{"file", inside::attachment(file)}});
    add(disk, "target", {{"dev", target}, {"bus", "virtio"}});
    add(disk, "serial", {}, std::string(serial));
    if (!writable)
        add(disk, "readonly");
    add(disk, "address", {{"type", "virtio-mmio"}});
}

void addDevices(Node devices)
{
    add(devices, "emulator", {}, qemuProgram);
    addDrive(devices, image_part::root, "vda", guest::imageSerial, false);
    addDrive(devices, vm_file::payload, "vdb", guest::payloadSerial, false);
    addDrive(devices, vm_file::scratch, "vdc", guest::scratchSerial, true);
    addDrive(devices, vm_file::layer, "vdd", guest::layerSerial, false);
    add(add(devices, "controller", {{"type", "virtio-serial"}, {"ports", "2"}}), "address",
        {{"type", "virtio-mmio"}});
    const Node port = add(devices, "channel", {{"type", "unix"}});
    add(port, "source", {{"mode", "connect"}, {"path", supervisor::guestSocket}});
    add(port, "target", {{"type", "virtio"}, {"name", "mayfly"}});
    add(add(devices, "serial", {{"type", "file"}}), "source", {{"path", supervisor::consoleLog}});
    add(devices, "controller", {{"type", "usb"}, {"model", "none"}});
    add(devices, "memballoon", {{"model", "none"}});
}

/// The one use of libvirt's unsupported <qemu:commandline>: it has no way to say that RAM is a given file.
void addTemplateMemory(Node domain, const VmShape& shape, Birth birth)
{
    std::vector<std::string> arguments{
        "-object",
        fmt::format("memory-backend-file,id=template,size={}M,mem-path={},share={}", shape.ramMib,
                    inside::attachment(vm_file::ram), birth == Birth::Clone ? "off" : "on"),
        "-machine", "memory-backend=template"};
    if (birth == Birth::Clone)
        arguments.insert(arguments.end(), {"-incoming", "defer"});
    domain.append_attribute("xmlns:qemu") = "http://libvirt.org/schemas/domain/qemu/1.0";
    const Node commandLine = add(domain, "qemu:commandline");
    for (const std::string& argument : arguments)
        add(commandLine, "qemu:arg", {{"value", argument}});
}

} // namespace

VmShape VmShape::forLimits(const Limits& limits, Accelerator accelerator)
{
    constexpr int64_t systemMib = 128;
    const int64_t pageTablesMib = limits.memoryMib / 16;
    return {accelerator, limits.vcpus, limits.memoryMib + systemMib + pageTablesMib};
}

std::string domainXml(const std::string& name, const VmShape& shape, Birth birth, int64_t hostTscKhz)
{
    pugi::xml_document document;
    const Node domain =
        add(document, "domain", {{"type", shape.accelerator == Accelerator::Kvm ? "kvm" : "qemu"}});
    add(domain, "name", {}, name);
    addMachine(domain, shape, hostTscKhz);
    addDevices(add(domain, "devices"));
    if (birth != Birth::ColdBoot)
        addTemplateMemory(domain, shape, birth);
    std::ostringstream text;
    document.save(text, "  ", pugi::format_indent | pugi::format_no_declaration);
    return text.str();
}

} // namespace mayfly
