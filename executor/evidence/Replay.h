#pragma once

#include "evidence/Log.h"
#include "evidence/Problem.h"

#include <stop_token>

namespace mayfly::log {

struct ReplayPlan {
    /// A head that the log once had, and so must still begin with.
    std::optional<merkle::Head> earlier;
    /// Gets each undamaged entry, in order. False ends the replay.
    std::function<bool(const Entry&)> visit;
    ProblemSink report;
};

/// Rehashes the whole log in bounded memory, and checks it against its checkpoint. It goes on past damage, by
/// taking a damaged entry's hash from the stored tree, so that each fault is reported once and in its place.
void replay(Db& db, const PublicKey& logKey, const ReplayPlan& plan);

/// A replay that ends at the first problem, of the log's or of `check`'s. Proofs of inclusion cannot show
/// that no entry is missing or misfiled, and this does.
Status checkWhole(Db& db, const PublicKey& logKey, const std::stop_token& stop,
                  const std::function<Status(const Entry&)>& check = {});

} // namespace mayfly::log
