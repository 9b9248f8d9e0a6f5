#include "evidence/Schema.h"

#include "evidence/Retention.h"
#include "evidence/RunIndex.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>

namespace mayfly::schema {
namespace {

constexpr int applicationId = 0x4d464c59; // "MFLY"

constexpr std::array<const char*, 2> allSteps{R"sql(
    CREATE TABLE log (position INTEGER PRIMARY KEY, run_id TEXT, entry TEXT NOT NULL);
    CREATE INDEX log_by_run ON log (run_id);
    CREATE TABLE tree (level INTEGER, position INTEGER, hash BLOB NOT NULL, PRIMARY KEY (level, position)) WITHOUT ROWID;
    CREATE TABLE checkpoint (id INTEGER PRIMARY KEY CHECK (id = 1), note TEXT NOT NULL);
    CREATE TABLE blobs (sha256 TEXT NOT NULL, part INTEGER NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (sha256, part));

    CREATE TABLE runs (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, tenant TEXT NOT NULL,
        idempotency_key TEXT, fingerprint TEXT, live_result TEXT, final_position INTEGER);
    CREATE UNIQUE INDEX runs_by_key ON runs (tenant, idempotency_key) WHERE idempotency_key IS NOT NULL;
    CREATE INDEX live_runs ON runs (number) WHERE final_position IS NULL;

    CREATE TABLE ledger (sandbox_id TEXT PRIMARY KEY, footprint TEXT NOT NULL, quarantine TEXT);
    CREATE TABLE pause (id INTEGER PRIMARY KEY CHECK (id = 1), reason TEXT NOT NULL);
    CREATE TABLE policy_versions (name TEXT PRIMARY KEY, version INTEGER NOT NULL, sha256 TEXT NOT NULL);
    CREATE TABLE alerts (id INTEGER PRIMARY KEY, alert TEXT NOT NULL, acknowledged_at TEXT);
)sql",
                                              R"sql(
    CREATE INDEX trust_entries ON log (position) WHERE instr(entry, '"kind":"trust.');

    CREATE TABLE run_terms (
        key TEXT, value TEXT, block INTEGER, members INTEGER NOT NULL, PRIMARY KEY (key, value, block)) WITHOUT ROWID;
    CREATE TABLE blob_uses (sha256 TEXT, run_id TEXT, PRIMARY KEY (sha256, run_id)) WITHOUT ROWID;
    CREATE INDEX blob_uses_by_run ON blob_uses (run_id);
    CREATE TABLE retention (id INTEGER PRIMARY KEY CHECK (id = 1), position INTEGER NOT NULL);
)sql"};

Result<size_t> formatOf(Db& db, size_t newest)
{
    const auto format = static_cast<size_t>(db.execAndGet("PRAGMA user_version").getInt());
    const bool isEmpty = db.execAndGet("SELECT count(*) FROM sqlite_master").getInt() == 0;
    if (!isEmpty && db.execAndGet("PRAGMA application_id").getInt() != applicationId)
        return refuse("it is not a Mayfly evidence store");
    if (format > newest)
        return fail("it has format {}, and this version of Mayfly reads up to format {}", format, newest)
            .withCure("Upgrade Mayfly.");
    return format;
}

} // namespace

std::span<const char* const> migrations()
{
    return allSteps;
}

Status migrate(Db& db, std::span<const char* const> steps, const std::function<void(Db&)>& initialise)
{
    const size_t format = TRY(formatOf(db, steps.size()));
    if (format == steps.size())
        return {};
    SQLite::Transaction transaction(db);
    for (const char* step : steps.subspan(format))
        db.exec(step);
    if (format == 0)
        initialise(db);
    if (format == 1) {
        TRY(runs::index::rebuild(db));
        TRY(retention::adoptContent(db));
    }
    db.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId, steps.size()));
    transaction.commit();
    return {};
}

Status checkKnown(Db& db)
{
    TRY(formatOf(db, allSteps.size()).during("the evidence store"));
    return {};
}

bool isCurrent(Db& db)
{
    return std::cmp_equal(db.execAndGet("PRAGMA user_version").getInt(), allSteps.size());
}

} // namespace mayfly::schema
