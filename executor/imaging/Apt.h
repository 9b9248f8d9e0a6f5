#pragma once

#include "base/Files.h"

#include <memory>

namespace mayfly {

/// The host's apt, on a temporary system of its own, so that the host's sources, pins and hooks play no part.
class Apt {
public:
    static Result<Apt> make(const std::vector<std::string>& sourceLines, const std::string& dpkgStatus);

    /// These fail unless every source answers and its signature is right.
    Status fetchReleaseFiles(int cancelFd) const;
    Status fetchIndexes(int cancelFd) const;

    /// A stanza for each package's newest version, which is the installed one unless a source has a newer.
    Result<std::string> newestOfInstalled(int cancelFd) const;

private:
    Result<std::string> ask(std::string_view program, std::vector<std::string> arguments, int cancelFd) const;

    Path m_root;
    std::shared_ptr<void> m_removal;
};

} // namespace mayfly
