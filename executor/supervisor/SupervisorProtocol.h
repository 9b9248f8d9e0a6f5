#pragma once

#include "jail/JailPlan.h"

#include <variant>

/// What the engine asks of the supervisor in a VM's jail. The guest's own channel is the jail's stream.
namespace mayfly::supervisor {

/// Where the domain's XML must point, inside the jail.
inline constexpr const char* guestSocket = "/tmp/guest.sock";
inline constexpr const char* consoleLog = "/tmp/console.log";

/// The attachment that holds a template's device state.
inline const std::string deviceState = "devices";

/// libvirt's cache of what QEMU can do, by file name. Finding that out takes longer than starting a clone.
using Capabilities = std::map<std::string, std::string>;

struct StartDomain {
    using Reply = Capabilities;

    std::string xml;
    Capabilities capabilities;
    bool restoreDevices = false;
    MAYFLY_FIELDS(xml, capabilities, restoreDevices)
};

/// Pauses the VM for good and writes its device state.
struct SaveDevices {
    using Reply = void;
};

using Request = std::variant<StartDomain, SaveDevices>;

JailPlan jailPlan(std::string id);

} // namespace mayfly::supervisor
