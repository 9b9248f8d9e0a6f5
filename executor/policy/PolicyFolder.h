#pragma once

#include "base/Files.h"
#include "policy/VerifiedPolicy.h"

namespace mayfly {

/// NAME.jws for each installed policy. Anyone may have changed a file, so each is verified whenever it is
/// read.
class PolicyFolder {
public:
    PolicyFolder(Path folder, KeyRing authors)
        : m_folder(std::move(folder))
        , m_authors(std::move(authors))
    {
    }

    [[nodiscard]] std::vector<std::string> names() const;
    Result<VerifiedPolicy> load(const std::string& name) const;
    Result<VerifiedPolicy> verify(std::string_view token) const
    {
        return VerifiedPolicy::verify(token, m_authors);
    }
    Status save(const VerifiedPolicy& policy) const;
    /// All of them or none, even across a crash. Nobody else may be saving.
    Status saveTogether(const std::vector<VerifiedPolicy>& policies) const;

private:
    Path m_folder;
    KeyRing m_authors;
};

} // namespace mayfly
