#pragma once

#include "evidence/Log.h"

/// What is in a bundle, as docs/bundles.md describes it.
namespace mayfly::bundle {

inline constexpr std::string_view extension = ".mayfly";

inline constexpr int64_t mostRuns = 10'000;
inline constexpr int64_t mostMembers = 400'000;
inline constexpr int64_t mostEntries = 100'000;
/// Of each member that is read into memory, which is every one but the blobs.
inline constexpr int64_t largestText = 64 * mib;

inline const std::string indexMember = "index.jws";
inline const std::string sumsMember = "SHA256SUMS";
inline const std::string checkpointMember = "checkpoint";
inline const std::string revocationsMember = "revocations.log";

std::string blobMember(const std::string& sha256);
std::string logMember(const std::string& runId);
/// The other way round. Nothing for any other member.
std::optional<std::string> runOfMember(std::string_view name);

/// Signed by the receipt key.
struct Index {
    static constexpr std::string_view jwsType = "mayfly.bundle.v1";

    std::string exportedAt;
    std::string exportedBy;
    bool digestsOnly = false;
    /// Of SHA256SUMS, which lists every other member.
    std::string sumsSha256;
    MAYFLY_FIELDS(exportedAt, exportedBy, digestsOnly, sumsSha256)
};

/// Each member's digest by its name, as `sha256sum` writes them.
using Sums = std::map<std::string, std::string>;
std::string encodeSums(const Sums& sums);
Result<Sums> decodeSums(std::string_view text);

/// A line for each: its position, its inclusion proof and its own bytes.
std::string encodeEntries(const std::vector<log::FiledEntry>& entries);
/// A damaged line keeps what it can, and so fails its proof.
Result<std::vector<log::FiledEntry>> decodeEntries(std::string_view text);

} // namespace mayfly::bundle
