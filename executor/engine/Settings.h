#pragma once

#include "base/Files.h"
#include "lifecycle/Admission.h"

namespace mayfly {

/// engine.json, which is optional. These share the host out; they cannot loosen a policy.
struct Settings {
    int64_t tenantConcurrency = 2;
    int64_t tenantQueue = 32;
    int64_t vcpus = 0;
    int64_t memoryMib = 0;
    int64_t idleSeconds = 300;
    int64_t spares = 3;
    MAYFLY_FIELDS(tenantConcurrency, tenantQueue, vcpus, memoryMib, idleSeconds, spares)

    [[nodiscard]] Capacity capacity() const { return {tenantConcurrency, tenantQueue, vcpus, memoryMib}; }

    /// Keeps a core and a quarter of the memory for the desktop.
    static Settings defaultsFor(int64_t cores, int64_t hostMemoryMib);
    static Result<Settings> load(const Path& file);
};

} // namespace mayfly
