#pragma once

#include "evidence/Log.h"
#include "records/Receipts.h"

namespace mayfly::runs {

inline constexpr std::string_view heldEntry = "run.held";
inline constexpr std::string_view unheldEntry = "run.unheld";

struct Decision {
    std::string at;
    std::string by;
    std::string reason;
    MAYFLY_FIELDS(at, by, reason)
};

/// What has become of a run's output, artifacts and kept files since it finished.
struct Fate {
    std::optional<Decision> hold;
    std::optional<Decision> expiry;

    /// From a run's log entries, in order.
    static Result<Fate> after(std::span<const log::Entry> entries);
};

/// All that a run can be found by: its result, and what the result names by digest.
struct Record {
    /// Gives only bytes that have the digest.
    using Fetch = std::function<Result<std::string>(const std::string& sha256)>;

    /// A list of files may be long, and only a search needs it.
    enum class Depth { WithoutFiles, Whole };

    RunResult result;
    Fate fate;
    std::optional<Manifest> manifest;
    /// The id of the key that signed its policy.
    std::optional<std::string> signer;
    /// The files of the tool and its inputs.
    std::vector<FileDigest> supplied;
    /// Why some of the above could not be read.
    std::optional<Error> gap;

    static Record of(RunResult result, Fate fate, const Fetch& fetch, Depth depth = Depth::Whole);
    static Record of(RunResult result, Fate fate, Db& db, Depth depth = Depth::Whole);
};

/// Seconds since 1970, which is how searches count time.
using UnixTime = int64_t;
inline constexpr UnixTime endOfTime = UnixTime{1} << 33;

UnixTime unixTime(WallTime time);
UnixTime receivedAt(const RunResult& run);

/// The digests of what expiry removes.
std::vector<std::string> contentOf(const RunResult& run);

} // namespace mayfly::runs
