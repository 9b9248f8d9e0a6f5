#pragma once

#include "behaviour/Decoys.h"
#include "records/BehaviourRecord.h"

namespace mayfly::behaviour {

/// A finished run's behaviour, ready to be stored and signed.
struct Account {
    /// It still lacks what only the signer knows: the run, the sandbox and the time.
    BehaviourRecord record;
    /// The JSON that the record names by digest.
    std::string trace;
    std::string traffic;

    static Account of(const Behaviour& behaviour, const std::vector<Decoy>& decoys);
    [[nodiscard]] int64_t bytes() const { return std::ssize(trace) + std::ssize(traffic); }
};

} // namespace mayfly::behaviour
