#pragma once

#include "image/Image.h"
#include "records/RunResult.h"

namespace mayfly::api {

struct PinningPolicy {
    std::string name;
    int64_t version = 0;
    /// What is wrong with the policy itself, whatever its image.
    std::optional<Error> problem;
    ProviderKind provider = ProviderKind::MicroVm;
    MAYFLY_FIELDS(name, version, problem, provider)

    static constexpr const char* needsExport =
        "its Pods run an export of the image, so it needs a new one from `mayfly cluster image`";

    /// Why it cannot simply be signed again for another image.
    [[nodiscard]] std::optional<std::string> reasonToStay() const
    {
        if (problem)
            return problem->message;
        return provider == ProviderKind::Kubernetes ? std::optional<std::string>(needsExport) : std::nullopt;
    }
};

struct ImageStatus {
    std::string digest;
    /// These are present if a key that was ever trusted signed it, even if it has a problem.
    std::optional<ImageDescription> description;
    std::optional<std::string> signer;
    std::optional<std::string> signerName;
    int64_t bytes = 0;
    /// Revoked ones too, since they can be signed anew.
    std::vector<PinningPolicy> policies;
    bool revoked = false;
    /// Why no run can use it.
    std::optional<Error> problem;
    MAYFLY_FIELDS(digest, description, signer, signerName, bytes, policies, revoked, problem)

    [[nodiscard]] std::string name() const { return description ? description->name : "?"; }
    /// "default (sha256:0123456789ab)".
    [[nodiscard]] std::string title() const { return name() + " (" + shortDigest(digest) + ")"; }
    [[nodiscard]] bool hasUsablePolicy() const
    {
        return std::ranges::any_of(policies, [](const PinningPolicy& each) { return !each.problem; });
    }
};

/// Newest first. Every file of each has been checked.
struct ListImages {
    using Reply = std::vector<ImageStatus>;
};

/// Checks an image that a client has put in place, and logs its arrival.
struct RecordImage {
    using Reply = ImageStatus;
    std::string digest;
    MAYFLY_FIELDS(digest)
};

/// With its templates. Refused while a policy that is not revoked pins it, or a run uses it.
struct RemoveImage {
    using Reply = void;
    std::string digest;
    MAYFLY_FIELDS(digest)
};

/// Installs all of these policies or none. Each may differ from the one in force only in image and version.
struct RepinPolicies {
    using Reply = std::vector<PolicyRef>;
    std::vector<std::string> tokens;
    MAYFLY_FIELDS(tokens)
};

} // namespace mayfly::api
