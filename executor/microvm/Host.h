#pragma once

#include <cstdint>
#include <string>

namespace mayfly::host {

/// Changes with the CPU, the kernel, QEMU or libvirt: whatever makes an earlier template or probe worthless.
std::string fingerprint();

/// The rate of the time-stamp counter, which an emulated guest shares.
int64_t tscKhz();

} // namespace mayfly::host
