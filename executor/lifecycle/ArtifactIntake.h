#pragma once

#include "lifecycle/Spool.h"
#include "policy/Policy.h"
#include "records/RunResult.h"
#include "wire/GuestProtocol.h"

#include <set>

namespace mayfly {

/// Decides, by path, type and size, which of the files that a guest offers are taken, and then takes exactly
/// those.
class ArtifactIntake {
public:
    /// Dropped files are those left outside the output folder. The same rules and limits hold for them, but
    /// they are only evidence, so a limit that they reach is not the run's.
    enum class Of { Artifacts, DroppedFiles };

    explicit ArtifactIntake(const Limits& limits, Of files = Of::Artifacts)
        : m_limits(limits)
        , m_files(files)
    {
    }

    [[nodiscard]] bool takesDroppedFiles() const { return m_files == Of::DroppedFiles; }

    /// Enough beyond the limit to name what was refused.
    [[nodiscard]] int64_t mostOffers() const { return m_limits.artifactCount + 1000; }

    /// True if the file is wanted.
    bool consider(const guest::ArtifactOffer& offer);
    void noteOmitted(int64_t count);

    /// The wanted files' bytes come as one stream, in the order of their offers.
    [[nodiscard]] int64_t bytesOwed() const { return m_bytesWanted - m_spool.size(); }
    [[nodiscard]] int64_t bytesReceived() const { return m_spool.size(); }
    Status receive(std::string_view bytes);

    /// Each file that the result will name, with as much of it as has arrived. A refused one has no content.
    [[nodiscard]] std::vector<std::pair<std::string, FileRange>> received() const;

    /// Stores the files that arrived whole, and lists them and the refusals in the result.
    Status keepIn(Db& db, RunResult& result) const;

private:
    [[nodiscard]] std::string nameInResult(std::string_view offered) const;
    Status judge(const guest::ArtifactOffer& offer);
    Status claimPath(const std::string& path);
    void reject(std::string_view path, std::string reason);

    Limits m_limits;
    Of m_files;
    std::vector<FileDigest> m_wanted;
    int64_t m_bytesWanted = 0;
    int64_t m_wantedPathBytes = 0;
    std::set<std::string> m_paths;
    std::vector<RejectedArtifact> m_rejected;
    int64_t m_rejectedBytes = 0;
    int64_t m_unlistedRejections = 0;
    std::set<std::string> m_limitsReached;
    Spool m_spool;
};

} // namespace mayfly
