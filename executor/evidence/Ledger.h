#pragma once

#include "evidence/Store.h"
#include "records/Proof.h"

/// What may exist on the host, and what stops new runs. A row leaves only by proof or by a recorded release.
namespace mayfly::ledger {

struct Row {
    Footprint footprint;
    std::optional<Quarantine> quarantine;
};

void put(Db& db, const Row& row);
void remove(Db& db, const std::string& sandboxId);
Result<std::vector<Row>> rows(Db& db);

/// Admission is paused while there is a reason.
void setPause(Db& db, const std::optional<std::string>& reason);
std::optional<std::string> pauseReason(Db& db);

} // namespace mayfly::ledger
