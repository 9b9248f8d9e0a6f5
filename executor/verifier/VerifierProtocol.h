#pragma once

#include "records/Proof.h"

#include <variant>

/// One request on the verifier's stdin, which is a socket, and one answer: a compact JWS.
namespace mayfly::verifier {

/// Answered with a Sighting.
struct Witness {
    Footprint footprint;
    MAYFLY_FIELDS(footprint)
};

/// Answered with an AbsenceReceipt, which may say that something survives.
struct CheckAbsence {
    Footprint footprint;
    std::optional<std::string> executionReceiptSha256;
    MAYFLY_FIELDS(footprint, executionReceiptSha256)
};

using Request = std::variant<Witness, CheckAbsence>;

inline constexpr size_t largestMessage = 1U << 20U;

} // namespace mayfly::verifier
