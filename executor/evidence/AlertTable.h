#pragma once

#include "evidence/Store.h"
#include "records/Alert.h"

namespace mayfly::alerts {

/// Stores and logs the alert, under the next id.
void add(Db& db, Alert alert);
Status acknowledge(Db& db, int64_t id);

int64_t countUnacknowledged(Db& db);

/// Newest first.
Result<std::vector<Alert>> list(Db& db, bool withAcknowledged);

} // namespace mayfly::alerts
