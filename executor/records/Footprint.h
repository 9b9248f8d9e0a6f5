#pragma once

#include "base/Result.h"
#include "records/ProviderKind.h"

#include <sys/types.h>

#include <array>
#include <vector>

namespace mayfly {

enum class ResourceKind { Jail, Process, Filesystem, Namespace, Memory, Socket, Cgroup, Lease, Pod };

constexpr auto namesOf(ResourceKind)
{
    return std::to_array<std::string_view>(
        {"jail", "process", "filesystem", "namespace", "memory", "socket", "cgroup", "lease", "pod"});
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

/// The identity of a Pod resource.
struct PodIdentity {
    /// In place of a UID. The first means that the Pod may yet appear.
    static constexpr std::string_view unanswered = "unanswered";
    static constexpr std::string_view refused = "refused";

    std::string podNamespace;
    std::string name;
    /// Tells this cluster from any other that a kubeconfig may come to name.
    std::string namespaceUid;
    std::string uid{unanswered};

    static std::optional<PodIdentity> parse(std::string_view text);
    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool hasUid() const { return uid != unanswered && uid != refused; }
};

enum class Purpose { Run, Unpacking, Template, Probe, Spare };

constexpr auto namesOf(Purpose)
{
    return std::to_array<std::string_view>({"run", "unpacking", "template", "probe", "spare"});
}

/// The id of the second jail that a sandbox has if its run may use a network.
std::string gatewayJailOf(const std::string& sandboxId);

/// All that one sandbox puts on the host, or in a cluster. It is in the ledger before any of it is made.
struct Footprint {
    std::string sandboxId;
    Purpose purpose{};
    std::optional<std::string> runId;
    std::string hostBootId;
    std::vector<Resource> resources;
    /// The verifier's signed Sighting, once it has seen them alive.
    std::optional<std::string> sighting;
    ProviderKind provider = ProviderKind::MicroVm;
    MAYFLY_FIELDS(sandboxId, purpose, runId, hostBootId, resources, sighting, provider)

    /// A new id, with the resources that every jail has.
    static Result<Footprint> ofNewJail(Purpose purpose, std::optional<std::string> runId);

    /// A new id, with the Pod as its one resource.
    static Footprint ofNewPod(const PodIdentity& pod);

    /// Empty unless the sandbox is a Pod.
    [[nodiscard]] std::optional<PodIdentity> pod() const;
    void notePodUid(std::string uid);
    /// Whether its creation was asked for, and neither confirmed nor refused.
    [[nodiscard]] bool mayYetAppear() const;

    /// The unique name of one of this sandbox's resources.
    [[nodiscard]] std::string nameFor(std::string_view role) const;
};

} // namespace mayfly
