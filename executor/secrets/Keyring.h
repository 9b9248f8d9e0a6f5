#pragma once

#include "base/Result.h"

/// The desktop's keyring, through libsecret's secret-tool, so that no program of ours loads GLib.
namespace mayfly::keyring {

struct Item {
    std::string id;
    /// The session bus that it was stored over, for an engine that was started outside that session.
    std::string bus;
    MAYFLY_FIELDS(id, bus)
};

/// Whether this process has a session bus with a keyring on it, locked or not.
bool answers();

Result<Item> store(const std::string& label, std::string_view value);
Result<std::string> read(const Item& item);
/// Succeeds also if it is gone already.
Status remove(const Item& item);

} // namespace mayfly::keyring
