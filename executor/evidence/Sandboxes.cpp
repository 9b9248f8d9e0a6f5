#include "evidence/Sandboxes.h"

#include "evidence/Log.h"
#include "evidence/Query.h"
#include "evidence/RunTable.h"

namespace mayfly::sandboxes {
namespace {

constexpr std::string_view stopEntry = "run.stopped";

struct Stop {
    int64_t exitCode = 0;
    MAYFLY_FIELDS(exitCode)
};

} // namespace

Status noteStop(const std::string& runId, int64_t exitCode, Db& db)
{
    log::append(db, stopEntry, runId, Stop{exitCode});
    return {};
}

Result<int64_t> exitCodeOf(Db& db, const RunResult& run, const PublicKey& logKey)
{
    if (run.exitCode)
        return *run.exitCode;
    for (const log::Entry& entry : TRY(log::provenEntriesOf(db, run.id, TRY(log::checkedHead(db, logKey))))) {
        if (entry.kind == stopEntry)
            return TRY(json::decode<Stop>(entry.data.text)).exitCode;
    }
    return refuse("the log has no exit code of the run {}", run.id);
}

Result<Footprint> footprintOf(Db& db, const RunResult& run, const PublicKey& logKey)
{
    const merkle::Head head = TRY(log::checkedHead(db, logKey));
    // A spare was entered before its run began, and so is not filed under it.
    for (Query query(db,
                     "SELECT position FROM log WHERE position < ? AND instr(entry, ?) "
                     "AND instr(entry, '\"kind\":\"sandbox.entered\"') ORDER BY position DESC",
                     runs::finalPosition(db, run.id), run.sandboxId);
         query.nextRow();) {
        const log::Entry entry = TRY(log::provenEntry(db, query.integer(0), head));
        auto footprint = json::decode<Footprint>(entry.data.text);
        if (entry.kind != "sandbox.entered" || !footprint || footprint->sandboxId != run.sandboxId)
            continue;
        footprint->runId = run.id;
        footprint->resources.clear();
        for (const ResourceCheck& check : run.cleanup.resources)
            footprint->resources.push_back({check.kind, check.role, check.identity});
        if (!footprint->resources.empty())
            return footprint;
    }
    return refuse("the log has no sandbox of the run {}", run.id);
}

} // namespace mayfly::sandboxes
