#pragma once

#include "policy/Policy.h"
#include "records/RunResult.h"

namespace mayfly {

/// The names of a VM's own files in its jail.
namespace vm_file {
inline const std::string initrd = "initrd";
inline const std::string payload = "payload";
inline const std::string layer = "layer";
inline const std::string scratch = "scratch";
inline const std::string ram = "ram";
} // namespace vm_file

inline constexpr const char* qemuProgram = "/usr/bin/qemu-system-x86_64";

/// The virtual hardware. VMs of one shape can share a template.
struct VmShape {
    Accelerator accelerator{};
    int64_t vcpus = 1;
    int64_t ramMib = 0;

    /// Leaves the tool all of its memory limit, beside the guest's kernel and init.
    static VmShape forLimits(const Limits& limits, Accelerator accelerator);
};

enum class Birth { ColdBoot, BootAsTemplate, Clone };

/// The libvirt domain. It has four drives, a port and a console, and no other device.
std::string domainXml(const std::string& name, const VmShape& shape, Birth birth, int64_t hostTscKhz);

} // namespace mayfly
