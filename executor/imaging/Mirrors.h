#pragma once

#include "base/Result.h"

#include <vector>

namespace mayfly {

/// Where packages come from. Each is a URL, a whole line as in sources.list, or empty for Debian's own.
struct Mirrors {
    std::string main;
    /// With only `main` given, a build leaves security updates out, since Debian's may be out of reach.
    std::string security;

    Status validate() const;

    /// These give lines for sources.list.
    [[nodiscard]] std::vector<std::string> toBuild(std::string_view codename) const;
    [[nodiscard]] std::string ofSecurityUpdates(std::string_view codename) const;
};

/// Debian's rule, which also keeps a name from passing as an option, a file or a pattern.
bool isDebianPackageName(std::string_view name);

/// What to do about a mirror of which apt has said this.
std::string cureForMirror(std::string_view complaint);

/// The caller's, for its proxy settings, without what would steer apt's helpers.
std::vector<std::string> environmentForApt();

} // namespace mayfly
