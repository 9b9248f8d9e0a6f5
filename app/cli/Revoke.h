#pragma once

#include "cli/Command.h"

namespace mayfly::cli {

/// Turns what the user typed, such as the start of a digest, into the whole subject.
using SubjectLookup = std::function<Result<std::string>(const Home&, const std::string&)>;

/// Declares `revoke ARGUMENT --reason TEXT --json` under the parent.
void addRevoke(Command parent, Revocable kind, const std::string& argument, const SubjectLookup& lookUp = {});

} // namespace mayfly::cli
