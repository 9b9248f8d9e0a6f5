#include "evidence/Ledger.h"

#include "base/Json.h"
#include "evidence/Query.h"

namespace mayfly::ledger {

void put(Db& db, const Row& row)
{
    Query(db, "REPLACE INTO ledger VALUES (?, ?, ?)", row.footprint.sandboxId, json::encode(row.footprint),
          json::encode(row.quarantine))
        .run();
}

void remove(Db& db, const std::string& sandboxId)
{
    Query(db, "DELETE FROM ledger WHERE sandbox_id = ?", sandboxId).run();
}

Result<std::vector<Row>> rows(Db& db)
{
    std::vector<Row> all;
    for (Query query(db, "SELECT footprint, quarantine FROM ledger ORDER BY rowid"); query.nextRow();) {
        Row& row = all.emplace_back();
        row.footprint = TRY(json::decode<Footprint>(query.text(0)).during("the ledger is damaged"));
        row.quarantine =
            TRY(json::decode<std::optional<Quarantine>>(query.text(1)).during("the ledger is damaged"));
    }
    return all;
}

void setPause(Db& db, const std::optional<std::string>& reason)
{
    db.exec("DELETE FROM pause");
    if (reason)
        Query(db, "INSERT INTO pause VALUES (1, ?)", *reason).run();
}

std::optional<std::string> pauseReason(Db& db)
{
    Query query(db, "SELECT reason FROM pause");
    return query.nextRow() ? query.optionalText(0) : std::nullopt;
}

} // namespace mayfly::ledger
