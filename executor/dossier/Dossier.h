#pragma once

#include "base/Home.h"
#include "dossier/ChainLink.h"
#include "dossier/EvidenceSource.h"
#include "dossier/History.h"
#include "evidence/Problem.h"
#include "evidence/Trust.h"
#include "payload/ParcelDigests.h"
#include "policy/Policy.h"
#include "records/BehaviourRecord.h"
#include "records/Receipts.h"
#include "records/Recording.h"

#include <stop_token>

namespace mayfly {

/// One run, with each link of its chain checked just now. Each member is parsed from the very bytes that were
/// checked. Of a damaged record it still has all that is readable, so whoever shows it must show `verified`.
struct Dossier {
    /// Only its id, if the final entry cannot be read.
    RunResult result;
    /// It has no final record yet, so nothing vouches for `result`.
    bool live = false;

    /// Each is empty if the run never got so far, or if its link has nothing readable.
    std::optional<Policy> policy;
    std::optional<Manifest> manifest;
    std::vector<ListedFile> files;
    std::vector<std::string> command;
    std::optional<Observation> isolation;
    std::optional<Observation> egress;
    std::optional<ExecutionReceipt> execution;
    std::optional<Recording> recording;
    std::optional<BehaviourRecord> behaviourRecord;
    std::optional<AbsenceReceipt> absence;

    /// Whose key signed the policy, if it is a trusted one.
    std::optional<Author> author;
    /// Of its policy, that policy's signer or its image. They take nothing from the record.
    std::vector<Revocation> revocations;

    std::vector<HistoryItem> history;
    std::vector<ChainLink> chain;
    std::shared_ptr<const EvidenceSource> source;

    /// It is final, and no link is broken.
    [[nodiscard]] bool verified() const;
    /// One for each broken link.
    [[nodiscard]] std::vector<Problem> problems() const;
    /// The first of that kind, or null.
    [[nodiscard]] const ChainLink* link(LinkKind kind) const;

    /// A blob of the chain, from any thread. Fails, after the last chunk, unless the bytes have this digest.
    Status stream(const std::string& sha256, const ChunkSink& sink) const;

    /// Reads the trace and the traffic, which may be large, from any thread. One that has expired or was
    /// withheld is empty: its link says so, and such a trace is `NotTraced`, with that as its gap.
    Result<Behaviour> behaviour() const;
};

/// Fails only if the source cannot be read or knows nothing of the run, or when it is stopped.
Result<Dossier> compileDossier(std::shared_ptr<const EvidenceSource> source, const std::string& runId,
                               const Trust& trust, const std::stop_token& stop = {});

/// From a home's own store and keys. It needs no engine.
Result<Dossier> readDossier(const Home& home, const std::string& runId, const std::stop_token& stop = {});

} // namespace mayfly
