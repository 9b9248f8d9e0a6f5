#include "evidence/Log.h"

#include "evidence/Query.h"
#include "trust/Checkpoint.h"

namespace mayfly::log {

merkle::Hash storedNode(Db& db, int level, int64_t index)
{
    Query query(db, "SELECT hash FROM tree WHERE level = ? AND position = ?", level, index);
    return query.nextRow() ? query.text(0) : "";
}

merkle::Tree storedTree(Db& db, int64_t leaves)
{
    return {leaves, [&db](int level, int64_t index) { return storedNode(db, level, index); }};
}

namespace {

Result<Entry> entryProvenBy(const merkle::Tree& tree, Db& db, int64_t position, const merkle::Head& head)
{
    Query query(db, "SELECT entry FROM log WHERE position = ?", position);
    if (position < 0 || position >= head.size || !query.nextRow())
        return refuse("log entry {} is missing", position);
    const std::string entry = query.text(0);
    if (!merkle::provesInclusion(tree.inclusionProof(position), merkle::leafHash(entry), position, head))
        return refuse("log entry {} has been altered", position);
    return json::decode<Entry>(entry);
}

} // namespace

Result<merkle::Head> signedHead(Db& db, const PublicKey& logKey)
{
    return verifyCheckpoint(checkpointNote(db), logKey).during("the log's checkpoint");
}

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
    if (size(db) != head.size)
        return refuse("the log has {} entries, but its checkpoint was signed over {}", size(db), head.size);
    if (storedTree(db, head.size).root() != head.root)
        return refuse("the log's tree does not match its checkpoint");
    return head;
}

Result<Entry> provenEntry(Db& db, int64_t position, const merkle::Head& head)
{
    return entryProvenBy(storedTree(db, head.size), db, position, head);
}

Result<std::vector<Entry>> provenEntriesOf(Db& db, const std::string& runId, const merkle::Head& head)
{
    // A run's entries lie close together, so their proofs share most nodes.
    std::map<std::pair<int, int64_t>, merkle::Hash> nodes;
    const merkle::Tree tree(head.size, [&](int level, int64_t index) {
        const auto [node, isNew] = nodes.try_emplace({level, index});
        if (isNew)
            node->second = storedNode(db, level, index);
        return node->second;
    });
    std::vector<Entry> entries;
    for (Query query(db, "SELECT position FROM log WHERE run_id = ? ORDER BY position", runId);
         query.nextRow();)
        entries.push_back(TRY(entryProvenBy(tree, db, query.integer(0), head)));
    return entries;
}

std::vector<FiledEntry> filedEntries(Db& db, const std::string& runId, std::optional<int64_t> alsoAt)
{
    // The size that was signed, and not that of the table, so that a cut tail spoils no earlier proof.
    const std::vector<std::string> lines = split(checkpointNote(db), "\n");
    const int64_t leaves = lines.size() > 1 ? parseInteger(lines[1]).value_or(0) : 0;
    std::vector<FiledEntry> entries;
    for (Query query(db, "SELECT position, entry FROM log WHERE run_id = ? OR position = ? ORDER BY position",
                     runId, alsoAt);
         query.nextRow();) {
        FiledEntry& filed = entries.emplace_back(FiledEntry{query.integer(0), query.text(1)});
        if (filed.position >= 0 && filed.position < leaves)
            filed.proof = storedTree(db, leaves).inclusionProof(filed.position);
    }
    return entries;
}

bool hasLaterEntry(Db& db, const std::string& runId, int64_t position, std::string_view kind)
{
    for (Query query(db, "SELECT entry FROM log WHERE run_id = ? AND position > ?", runId, position);
         query.nextRow();) {
        if (const auto entry = json::decode<Entry>(query.text(0)); entry && entry->kind == kind)
            return true;
    }
    return false;
}

} // namespace mayfly::log
