#pragma once

#include "evidence/Revocations.h"

namespace mayfly::api {

/// `token` is a KeyAdmission that the home's own key has signed.
struct AdmitKey {
    using Reply = void;
    std::string token;
    MAYFLY_FIELDS(token)
};

struct PastRun {
    std::string id;
    std::string at;
    std::string tool;
    PolicyRef policy;
    /// The status, once it has ended.
    RunState state{};
    MAYFLY_FIELDS(id, at, tool, policy, state)
};

struct Revoked {
    Revocation revocation;
    /// The installed policies that it puts out of use.
    std::vector<std::string> policies;
    /// The runs that were authorized under it, newest first.
    std::vector<PastRun> runs;
    MAYFLY_FIELDS(revocation, policies, runs)
};

/// Needs no key, since it loosens nothing. Runs that have not started their tool never will; the others go
/// on. Asked again, it gives the first revocation.
struct Revoke {
    using Reply = Revoked;
    Revocable kind{};
    /// A policy's name, a key's whole fingerprint or the whole digest of an image or a layer.
    std::string subject;
    std::string reason;
    MAYFLY_FIELDS(kind, subject, reason)
};

} // namespace mayfly::api
