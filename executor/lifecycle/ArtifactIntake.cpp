#include "lifecycle/ArtifactIntake.h"

#include "payload/SafePath.h"

namespace mayfly {
namespace {

/// Paths are in every copy of the result, so a tool must not be able to make them large.
constexpr int64_t pathBudget = 128 * kib;

static_assert(guest::deepestPath == deepestPath && guest::longestPath == longestPath);

} // namespace

bool ArtifactIntake::consider(const guest::ArtifactOffer& offer)
{
    if (const Status verdict = judge(offer); !verdict) {
        reject(offer.path, verdict.error().message);
        return false;
    }
    m_wanted.push_back({nameInResult(offer.path), offer.size});
    m_bytesWanted += offer.size;
    m_wantedPathBytes += std::ssize(offer.path);
    return true;
}

std::string ArtifactIntake::nameInResult(std::string_view offered) const
{
    return (takesDroppedFiles() ? "/" : "") + std::string(offered);
}

Status ArtifactIntake::judge(const guest::ArtifactOffer& offer)
{
    if (TRY(confinedPath(offer.path)) != offer.path || offer.path.empty())
        return refuse("its path is not in plain form");
    if (printable(offer.path) != offer.path)
        return refuse("its name has control characters or is not UTF-8");
    if (offer.type == guest::FileType::Link)
        return refuse("it is a symbolic link");
    if (offer.type != guest::FileType::Regular)
        return refuse("it is a device, a socket or a pipe, not a regular file");
    if (std::ssize(m_wanted) >= m_limits.artifactCount) {
        m_limitsReached.insert("artifact_count");
        return refuse("there are more files than the policy's artifact_count of {}", m_limits.artifactCount);
    }
    if (offer.size < 0 || offer.size > m_limits.artifactBytes - m_bytesWanted) {
        m_limitsReached.insert("artifact_bytes");
        return refuse("its size of {} would pass the policy's artifact_bytes of {}", sizeInWords(offer.size),
                      sizeInWords(m_limits.artifactBytes));
    }
    if (const int64_t most = std::max(pathBudget, 128 * m_limits.artifactCount);
        m_wantedPathBytes + std::ssize(offer.path) > most)
        return refuse("the artifacts' paths together would pass the limit of {}", sizeInWords(most));
    return claimPath(offer.path);
}

void ArtifactIntake::reject(std::string_view path, std::string reason)
{
    RejectedArtifact rejected{printable(nameInResult(path.substr(0, 300))), std::move(reason)};
    m_rejectedBytes += std::ssize(rejected.path) + std::ssize(rejected.reason);
    if (m_rejectedBytes <= pathBudget)
        m_rejected.push_back(std::move(rejected));
    else
        ++m_unlistedRejections;
}

Status ArtifactIntake::claimPath(const std::string& path)
{
    const auto below = m_paths.lower_bound(path + "/");
    bool clashes = below != m_paths.end() && below->starts_with(path + "/");
    for (Path above = path; !above.empty(); above = above.parent_path())
        clashes = clashes || m_paths.contains(above);
    if (clashes)
        return refuse("its path clashes with another artifact's");
    m_paths.insert(path);
    return {};
}

void ArtifactIntake::noteOmitted(int64_t count)
{
    if (count <= 0)
        return;
    m_limitsReached.insert("artifact_count");
    m_rejected.push_back({"*", fmt::format("{} more files and folders were not examined", count)});
}

Status ArtifactIntake::receive(std::string_view bytes)
{
    if (bytes.empty() || std::ssize(bytes) > bytesOwed())
        return refuse("it sent other artifact data than was asked for");
    return m_spool.append(bytes);
}

std::vector<std::pair<std::string, FileRange>> ArtifactIntake::received() const
{
    std::vector<std::pair<std::string, FileRange>> files;
    int64_t offset = 0;
    for (const FileDigest& file : m_wanted) {
        files.emplace_back(file.path,
                           m_spool.range(offset, std::clamp<int64_t>(m_spool.size() - offset, 0, file.size)));
        offset += file.size;
    }
    for (const RejectedArtifact& rejected : m_rejected)
        files.emplace_back(rejected.path, FileRange());
    return files;
}

Status ArtifactIntake::keepIn(Db& db, RunResult& result) const
{
    std::vector<FileDigest>& kept = takesDroppedFiles() ? result.droppedFiles : result.artifacts;
    std::vector<RejectedArtifact>& refused =
        takesDroppedFiles() ? result.omittedDroppedFiles : result.rejectedArtifacts;
    refused = m_rejected;
    if (m_unlistedRejections > 0)
        refused.push_back({"*", fmt::format("{} more files were refused", m_unlistedRejections)});
    if (!takesDroppedFiles())
        result.limitsReached.insert(result.limitsReached.end(), m_limitsReached.begin(),
                                    m_limitsReached.end());
    int64_t offset = 0;
    for (const FileDigest& file : m_wanted) {
        if (offset + file.size <= m_spool.size())
            kept.push_back(
                {file.path, file.size, TRY(keep(db, result.id, m_spool.range(offset, file.size)))});
        else
            refused.push_back({file.path, "the guest did not send all of it"});
        offset += file.size;
    }
    return {};
}

} // namespace mayfly
