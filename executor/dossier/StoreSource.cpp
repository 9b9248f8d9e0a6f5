#include "dossier/StoreSource.h"

#include "evidence/Blobs.h"
#include "evidence/RunIndex.h"
#include "evidence/RunTable.h"

namespace mayfly {

StoreSource::StoreSource(const Path& file)
    : m_ask([file](const Question& question) { return salvageStore(file, question); })
{
}

StoreSource::StoreSource(Db& db)
    : m_ask([&db](const Question& question) { return catchingSqliteErrors([&] { return question(db); }); })
{
}

Result<Filing> StoreSource::filingOf(const std::string& runId) const
{
    Filing filing;
    TRY(m_ask([&](Db& db) {
        filing.checkpoint = log::checkpointNote(db);
        filing.liveResult = runs::liveResult(db, runId);
        filing.entries = log::filedEntries(db, runId, runs::finalPosition(db, runId));
        return Status();
    }));
    return filing;
}

Result<Holding> StoreSource::stream(const std::string& sha256, const ChunkSink& sink) const
{
    Holding holding = Holding::Missing;
    TRY(m_ask([&](Db& db) {
        return blobs::streamUnchecked(db, sha256, [&](std::string_view part) {
            holding = Holding::Present;
            return sink(part);
        });
    }));
    return holding;
}

Status StoreSource::checkIndex(const RunResult& run, int64_t finalPosition) const
{
    return m_ask([&](Db& db) { return runs::index::Comparison(db).see(run, finalPosition); });
}

} // namespace mayfly
