#include "evidence/Log.h"

#include "evidence/Query.h"
#include "trust/Checkpoint.h"

namespace mayfly::log {
namespace {

merkle::Hash storedNode(Db& db, int level, int64_t index)
{
    Query query(db, "SELECT hash FROM tree WHERE level = ? AND position = ?", level, index);
    return query.nextRow() ? query.text(0) : "";
}

merkle::Tree storedTree(Db& db, int64_t leaves)
{
    return {leaves, [&db](int level, int64_t index) { return storedNode(db, level, index); }};
}

Result<merkle::Head> signedHead(Db& db, const PublicKey& logKey)
{
    return verifyCheckpoint(checkpointNote(db), logKey).during("the log's checkpoint");
}

Status checkSize(int64_t entries, const merkle::Head& head)
{
    if (entries != head.size)
        return refuse("the log has {} entries, but its checkpoint was signed over {}", entries, head.size);
    return {};
}

} // namespace

int64_t appendJson(Db& db, std::string_view kind, const std::optional<std::string>& runId, std::string data)
{
    const int64_t position = size(db);
    const std::string entry =
        json::encode(Entry{position, timestamp(), std::string(kind), runId, {std::move(data)}});
    Query(db, "INSERT INTO log VALUES (?, ?, ?)", position, runId, entry).run();
    for (const merkle::Node& node : storedTree(db, position).nodesToAppend(merkle::leafHash(entry)))
        Query(db, "INSERT INTO tree VALUES (?, ?, ?)", node.level, node.index, BlobValue{node.hash}).run();
    return position;
}

int64_t size(Db& db)
{
    return db.execAndGet("SELECT coalesce(max(position) + 1, 0) FROM log").getInt64();
}

void seal(Db& db, const PrivateKey& logKey)
{
    const int64_t entries = size(db);
    Query(db, "REPLACE INTO checkpoint VALUES (1, ?)",
          signCheckpoint({entries, storedTree(db, entries).root()}, logKey))
        .run();
}

std::string checkpointNote(Db& db)
{
    Query query(db, "SELECT note FROM checkpoint");
    return query.nextRow() ? query.text(0) : "";
}

Result<merkle::Head> checkedHead(Db& db, const PublicKey& logKey)
{
    merkle::Head head = TRY(signedHead(db, logKey));
    TRY(checkSize(size(db), head));
    if (storedTree(db, head.size).root() != head.root)
        return refuse("the log's tree does not match its checkpoint");
    return head;
}

Result<Entry> provenEntry(Db& db, int64_t position, const merkle::Head& head)
{
    Query query(db, "SELECT entry FROM log WHERE position = ?", position);
    if (position < 0 || position >= head.size || !query.nextRow())
        return refuse("log entry {} is missing", position);
    const std::string entry = query.text(0);
    if (!merkle::provesInclusion(storedTree(db, head.size).inclusionProof(position), merkle::leafHash(entry),
                                 position, head))
        return refuse("log entry {} has been altered", position);
    return json::decode<Entry>(entry);
}

Result<std::vector<Entry>> provenEntriesOf(Db& db, const std::string& runId, const merkle::Head& head)
{
    std::vector<Entry> entries;
    for (Query query(db, "SELECT position FROM log WHERE run_id = ? ORDER BY position", runId);
         query.nextRow();)
        entries.push_back(TRY(provenEntry(db, query.integer(0), head)));
    return entries;
}

Status replay(Db& db, const PublicKey& logKey, const std::function<Status(const Entry&)>& visit)
{
    const merkle::Head head = TRY(signedHead(db, logKey));
    // Appending only ever needs the newest complete subtree of each height.
    std::array<merkle::Hash, 64> newest;
    const merkle::Tree::Lookup lookup = [&](int level, int64_t) { return newest.at(level); };

    int64_t position = 0;
    for (Query query(db, "SELECT position, run_id, entry FROM log ORDER BY position"); query.nextRow();
         ++position) {
        if (query.integer(0) != position)
            return refuse("log entry {} is missing", position);
        const std::string text = query.text(2);
        for (const merkle::Node& node :
             merkle::Tree(position, lookup).nodesToAppend(merkle::leafHash(text))) {
            if (storedNode(db, node.level, node.index) != node.hash)
                return refuse("log entry {} has been altered or moved, or the tree above it has", position);
            newest.at(node.level) = node.hash;
        }
        const std::string place = fmt::format("log entry {}", position);
        const auto entry = TRY(json::decode<Entry>(text).during(place));
        if (entry.position != position || entry.runId != query.optionalText(1))
            return refuse("{} is filed under another position or run than it names", place);
        TRY(visit(entry).during(place));
    }
    TRY(checkSize(position, head));
    if (merkle::Tree(position, lookup).root() != head.root)
        return refuse("the log's entries do not hash to the root that its checkpoint signed");
    return {};
}

} // namespace mayfly::log
