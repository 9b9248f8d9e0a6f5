#pragma once

#include "base/Files.h"
#include "policy/VerifiedPolicy.h"

namespace mayfly {

/// NAME.jws for each installed policy. Anyone may have changed a file, so each is verified whenever it is
/// read.
class PolicyFolder {
public:
    PolicyFolder(Path folder, PublicKey authoringKey)
        : m_folder(std::move(folder))
        , m_authoringKey(std::move(authoringKey))
    {
    }

    [[nodiscard]] std::vector<std::string> names() const;
    Result<VerifiedPolicy> load(const std::string& name) const;
    Result<VerifiedPolicy> verify(std::string_view token) const
    {
        return VerifiedPolicy::verify(token, m_authoringKey);
    }
    Status save(const VerifiedPolicy& policy) const;

private:
    Path m_folder;
    PublicKey m_authoringKey;
};

} // namespace mayfly
