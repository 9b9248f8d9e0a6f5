#pragma once

#include "evidence/Log.h"
#include "records/RunResult.h"

namespace mayfly {

/// What a source has on one run, as it has it.
struct Filing {
    /// The signed note that the proofs lead up to.
    std::string checkpoint;
    /// In the order of the log.
    std::vector<log::FiledEntry> entries;
    /// The JSON of a result that is not final yet.
    std::optional<std::string> liveResult;
};

enum class Holding {
    Present,
    /// Left out on purpose, as from a digests-only bundle. That excuses content, but no signed document.
    Withheld,
    Missing,
};

/// Where a run's evidence lies: the local store or a bundle. Nothing that it gives is trusted, so it need
/// check nothing. A dossier that is kept may call it from any thread.
class EvidenceSource {
public:
    virtual ~EvidenceSource() = default;

    virtual Result<Filing> filingOf(const std::string& runId) const = 0;

    /// The bytes that it keeps under this digest, whatever they hash to.
    virtual Result<Holding> stream(const std::string& sha256, const ChunkSink& sink) const = 0;

    /// Whether what it lists and finds the run by agrees with the run's final entry.
    virtual Status checkIndex(const RunResult&, int64_t /*finalPosition*/) const { return {}; }
};

} // namespace mayfly
