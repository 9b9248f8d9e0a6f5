#pragma once

#include "api/BrokerDocuments.h"

/// The paths and bodies of the broker's HTTP API, but for those that the engine shares.
namespace mayfly::broker {

inline constexpr std::string_view invocationsPath = "/v1/sandbox-invocations";
inline constexpr std::string_view absencePath = "/v1/sandbox-absence";
inline constexpr std::string_view outputsPath = "/v1/sandbox-outputs/";

inline constexpr std::string_view jsonType = "application/json";
inline constexpr std::string_view problemType = "application/problem+json";

struct ReceiptBody {
    std::string receiptJws;
    MAYFLY_FIELDS(receiptJws)
};

struct AbsenceQuery {
    std::string sandboxId;
    std::string workspaceId;
    std::vector<std::string> credentialLeaseIds;
    MAYFLY_FIELDS(sandboxId, workspaceId, credentialLeaseIds)
};

struct AbsenceBody {
    Outcome outcome{};
    /// Of the compact JWS, which is the verifier's AbsenceReceipt.
    std::string receiptSha256;
    std::string receiptJws;
    MAYFLY_FIELDS(outcome, receiptSha256, receiptJws)
};

struct OutputsBody {
    std::vector<OutputDigest> output;
    std::vector<FileDigest> artifacts;
    /// The execution receipt, which signs both lists.
    std::string receiptJws;
    MAYFLY_FIELDS(output, artifacts, receiptJws)
};

/// Refuses a member that is missing, extra or repeated.
template <HasFields T>
Result<T> decodeExactly(std::string_view text)
{
    const json::Reader document = TRY(json::Reader::parse(text));
    T value{};
    TRY(json::read(document, value));
    for (const auto& [name, member] : membersOf(value)) {
        const auto given = document.find(name);
        if (!given)
            return refuse("the member {} is missing", name);
        if (given->canonical() != member.text)
            return refuse("{} must be written as {}", name, member.text.substr(0, 80));
    }
    return value;
}

/// The OpenAPI description of it all.
std::string_view openApi();

} // namespace mayfly::broker
