#pragma once

#include "records/Proof.h"

namespace mayfly {

/// A read-only view of what exists.
class Inventory {
public:
    virtual ~Inventory() = default;

    /// Where the resource is now, in words. Empty if nowhere.
    [[nodiscard]] virtual std::vector<std::string> find(const Resource& resource) const = 0;

    /// How `find` looks for one of this kind, in words.
    [[nodiscard]] virtual std::string_view method(ResourceKind kind) const = 0;

    /// What belongs to the sandbox and could not be named before it existed.
    [[nodiscard]] virtual std::vector<Resource> discover() const = 0;
};

} // namespace mayfly
