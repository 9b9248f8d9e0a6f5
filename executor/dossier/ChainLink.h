#pragma once

#include "base/Fields.h"

#include <array>
#include <cstdint>
#include <string>

namespace mayfly {

/// In the order of the chain.
enum class LinkKind {
    Policy,
    Manifest,
    FileList,
    Command,
    KeptFile,
    IsolationRecord,
    EgressRecord,
    ExecutionReceipt,
    Output,
    Exchange,
    Recording,
    Artifact,
    DroppedFile,
    BehaviourRecord,
    Trace,
    Traffic,
    AbsenceReceipt,
    LogEntry,
    Checkpoint,
    Index,
};

constexpr auto namesOf(LinkKind)
{
    return std::to_array<std::string_view>(
        {"policy",           "manifest",        "list of files",     "command",          "kept file",
         "isolation record", "egress record",   "execution receipt", "output",           "MCP exchange",
         "recording",        "artifact",        "dropped file",      "behaviour record", "trace",
         "traffic",          "absence receipt", "log entry",         "checkpoint",       "index"});
}

enum class LinkState {
    Verified,
    /// The bytes are gone, and the log says that retention removed them. The digest is still vouched for.
    Expired,
    /// The bytes were left out of a digests-only bundle. The digest is still vouched for.
    Withheld,
    Broken,
    /// The bytes have the digest, but the record that names it is broken.
    Unproven,
};

constexpr auto namesOf(LinkState)
{
    return std::to_array<std::string_view>({"verified", "expired", "withheld", "broken", "unproven"});
}

/// One piece of a run's evidence, and what checking it showed.
struct ChainLink {
    LinkKind kind{};
    /// Which of its kind: a file's path, a stream, or the kind of a log entry.
    std::string name;
    /// Empty for the checkpoint and the index. For a log entry, its hash as a leaf.
    std::string sha256;
    int64_t size = 0;
    LinkState state = LinkState::Verified;
    /// Why it is broken: the first reason found.
    std::optional<std::string> problem;
    /// The id of the key that it says signed it.
    std::optional<std::string> signer;
    /// Of a log entry.
    std::optional<int64_t> position;
    /// As found. Empty for what can expire, which may be large: `Dossier::stream` gives those.
    std::string bytes;
    MAYFLY_FIELDS(kind, name, sha256, size, state, problem, signer, position)

    /// "execution receipt", "stdout", "artifact report.txt", "log entry 12".
    [[nodiscard]] std::string title() const;
    /// Whether a source keeps it under its digest. Receipts are inside the run's final entry instead.
    [[nodiscard]] bool isBlob() const;
    /// Whether it is a file, a stream, the trace or the traffic of the tool, which retention may remove.
    [[nodiscard]] bool canExpire() const;
    /// Whether it is unsigned content, which a digests-only bundle may leave out.
    [[nodiscard]] bool canBeWithheld() const;

    void breakBecause(std::string reason);
};

} // namespace mayfly
