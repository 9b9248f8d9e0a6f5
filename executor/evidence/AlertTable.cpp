#include "evidence/AlertTable.h"

#include "base/Account.h"
#include "evidence/Log.h"
#include "evidence/Query.h"

namespace mayfly::alerts {
namespace {

struct Acknowledgement {
    int64_t id = 0;
    std::string by;
    MAYFLY_FIELDS(id, by)
};

} // namespace

void add(Db& db, Alert alert)
{
    alert.id = db.execAndGet("SELECT coalesce(max(id), 0) + 1 FROM alerts").getInt64();
    Query(db, "INSERT INTO alerts VALUES (?, ?, NULL)", alert.id, json::encode(alert)).run();
    log::append(db, "alert.raised", alert.runId, alert);
}

Status acknowledge(Db& db, int64_t id)
{
    if (!Query(db, "SELECT 1 FROM alerts WHERE id = ?", id).nextRow())
        return refuse("there is no alert {}", id);
    if (Query(db, "UPDATE alerts SET acknowledged_at = ? WHERE id = ? AND acknowledged_at IS NULL",
              timestamp(), id)
            .run() > 0)
        log::append(db, "alert.acknowledged", std::nullopt, Acknowledgement{id, accountName()});
    return {};
}

int64_t countUnacknowledged(Db& db)
{
    Query query(db, "SELECT count(*) FROM alerts WHERE acknowledged_at IS NULL");
    return query.nextRow() ? query.integer(0) : 0;
}

Result<std::vector<Alert>> list(Db& db, bool withAcknowledged)
{
    Query query(
        db, "SELECT alert, acknowledged_at FROM alerts WHERE ? OR acknowledged_at IS NULL ORDER BY id DESC",
        withAcknowledged ? 1 : 0);
    std::vector<Alert> found;
    while (query.nextRow())
        found.emplace_back(TRY(json::decode<Alert>(query.text(0)))).acknowledgedAt = query.optionalText(1);
    return found;
}

} // namespace mayfly::alerts
