#pragma once

#include "api/EngineClient.h"
#include "setup/PolicyHistory.h"

namespace mayfly::editor {

struct InstalledPolicy {
    api::PolicyStatus status;
    /// Empty unless a trusted key signed the file.
    std::optional<Policy> policy;
    MAYFLY_FIELDS(status, policy)
};

struct InstalledImage {
    std::string digest;
    std::string words;
    /// The scripts that cannot run on it, in a sentence. Empty if all can.
    std::string shortcomings;
    MAYFLY_FIELDS(digest, words, shortcomings)
};

/// What a home has that bears on writing a policy.
struct PolicyStock {
    std::vector<InstalledPolicy> policies;
    std::vector<InstalledImage> images;
    PolicyHistory history;
    /// Why `history` is empty, if it could not be read.
    std::optional<Error> damage;
    MAYFLY_FIELDS(policies, images, history, damage)

    /// Blocks, and may start the engine.
    static Result<PolicyStock> read(const Home& home);

    /// Null if there is none.
    [[nodiscard]] const InstalledPolicy* find(const std::string& name) const;
    /// The lowest that can still be signed under this name.
    [[nodiscard]] int64_t nextVersion(const std::string& name) const;
    /// `wanted`, with a number added if a policy has had that name or it is one of `taken`.
    [[nodiscard]] std::string freshName(const std::string& wanted,
                                        const std::vector<std::string>& taken) const;
    /// The defaults of every field, with what a run needs taken from the default policy.
    [[nodiscard]] Policy blankPolicy() const;
};

} // namespace mayfly::editor
