#include "records/RunResult.h"

#include "base/Json.h"
#include "base/Sha256.h"

namespace mayfly {

std::optional<std::string> digestOfList(const std::vector<FileDigest>& files)
{
    return files.empty() ? std::nullopt : std::optional(sha256Hex(json::encode(files)));
}

bool RunResult::reached(RunState wanted) const
{
    return std::ranges::any_of(states,
                               [wanted](const StateChange& change) { return change.state == wanted; });
}

int exitStatusOf(const RunResult& result)
{
    if (!result.cleanup.absent)
        return exit_status::cleanupNotProven;
    switch (result.status.value_or(RunState::Interrupted)) {
    case RunState::TimedOut:
        return exit_status::timedOut;
    case RunState::Cancelled:
        return exit_status::cancelled;
    case RunState::LimitExceeded:
        return exit_status::limitExceeded;
    default:
        return result.outcome == Outcome::Pass && result.exitCode ? static_cast<int>(*result.exitCode)
                                                                  : exit_status::refusedOrFailed;
    }
}

} // namespace mayfly
