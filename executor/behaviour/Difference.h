#pragma once

#include "records/Behaviour.h"
#include "records/RunResult.h"

namespace mayfly::behaviour {

/// In the order in which they are listed.
enum class DeedKind { Finding, Program, Host, Request, LookUp, Write, Delete, Refused, Read };

constexpr auto namesOf(DeedKind)
{
    return std::to_array<std::string_view>(
        {"finding", "program", "host", "request", "look-up", "write", "delete", "refused", "read"});
}

/// One thing that a run did, as it first did it.
struct Deed {
    DeedKind kind{};
    std::string subject;
    /// Of a finding.
    std::optional<Concern> severity;
    MAYFLY_FIELDS(kind, subject, severity)
};

/// One side of a comparison.
struct Specimen {
    const Behaviour& behaviour;
    /// As in the manifest: it begins with the name of the tool's file or folder.
    std::string entry;
    /// The digest of the policy, which decides what there is to find and to reach.
    std::string policy;
};

struct Difference {
    /// What only the newer run did, and what only the older one did.
    std::vector<Deed> added;
    std::vector<Deed> removed;
    /// How many things both did.
    int64_t shared = 0;
    /// Both runs were seen whole.
    bool complete = false;
    /// Sentences on why a difference may be missing, or may not be the tool's doing.
    std::vector<std::string> caveats;
    MAYFLY_FIELDS(added, removed, shared, complete, caveats)
};

/// Order, repeats, start-up and noise are no difference. If one run has no trace, only findings and the
/// network are compared.
Difference differenceOf(const Specimen& older, const Specimen& newer);

/// What a result tells of a run whose trace and traffic are not to be had, and `why` they are not.
Behaviour remnantOf(const RunResult& result, std::string why);

} // namespace mayfly::behaviour
