#pragma once

#include "base/Result.h"

#include <sys/types.h>

#include <array>
#include <vector>

namespace mayfly {

enum class ResourceKind { Jail, Process, Filesystem, Namespace, Memory, Socket, Cgroup, Lease };

constexpr auto namesOf(ResourceKind)
{
    return std::to_array<std::string_view>(
        {"jail", "process", "filesystem", "namespace", "memory", "socket", "cgroup", "lease"});
}

struct Resource {
    ResourceKind kind{};
    std::string role;
    /// Cannot come to name anything else during this boot of the host.
    std::string identity;
    MAYFLY_FIELDS(kind, role, identity)
};

/// The identity of a Process resource.
struct ProcessIdentity {
    pid_t pid = 0;
    int64_t startTime = 0;

    static std::optional<ProcessIdentity> parse(std::string_view text);
    [[nodiscard]] std::string text() const;
};

enum class Purpose { Run, Unpacking, Template, Probe, Spare };

constexpr auto namesOf(Purpose)
{
    return std::to_array<std::string_view>({"run", "unpacking", "template", "probe", "spare"});
}

/// The id of the second jail that a sandbox has if its run may use a network.
std::string gatewayJailOf(const std::string& sandboxId);

/// All that one sandbox puts on the host. It is in the ledger before any of it is made.
struct Footprint {
    std::string sandboxId;
    Purpose purpose{};
    std::optional<std::string> runId;
    std::string hostBootId;
    std::vector<Resource> resources;
    /// The verifier's signed Sighting, once it has seen them alive.
    std::optional<std::string> sighting;
    MAYFLY_FIELDS(sandboxId, purpose, runId, hostBootId, resources, sighting)

    /// A new id, with the resources that every jail has.
    static Result<Footprint> ofNewJail(Purpose purpose, std::optional<std::string> runId);

    /// The unique name of one of this sandbox's resources.
    [[nodiscard]] std::string nameFor(std::string_view role) const;
};

} // namespace mayfly
