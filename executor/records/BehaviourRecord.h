#pragma once

#include "records/Behaviour.h"
#include "records/RunResult.h"

namespace mayfly {

/// What the engine signs about a tool's behaviour. The trace and the traffic are the tool's content, which
/// may expire or be withheld, so they are named by digest.
struct BehaviourRecord {
    static constexpr std::string_view jwsType = "mayfly.behaviour-record.v1";

    std::string runId;
    std::string sandboxId;
    std::string traceSha256;
    Coverage coverage{};
    std::optional<std::string> gap;
    int64_t lostEvents = 0;
    std::string trafficSha256;
    std::vector<NetworkDecision> network;
    std::vector<FileDigest> decoys;
    /// Nothing if the tool was not traced and nothing else was found.
    std::optional<std::vector<Finding>> findings;
    /// The members that rest on the guest's word. All others are host-observed.
    std::vector<std::string> guestReported;
    std::string signedAt;
    MAYFLY_FIELDS(runId, sandboxId, traceSha256, coverage, gap, lostEvents, trafficSha256, network, decoys,
                  findings, guestReported, signedAt)
};

} // namespace mayfly
